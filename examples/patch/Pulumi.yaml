name: patch
runtime: go
description: A change to an object that someone else owns
