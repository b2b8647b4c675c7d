name: networking
runtime: go
description: An extra range of Service addresses, and a database that only its clients reach
