apiVersion: v2
name: notes
version: 1.2.3
appVersion: "4.5"
