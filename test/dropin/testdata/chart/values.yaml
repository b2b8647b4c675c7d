settings:
  colour: red
  size: large
port: 80
token: default-token
tolerations: []
