name: storage
runtime: go
description: A volume whose speed changes in place, through a VolumeAttributesClass
config:
  tier:
    type: string
    default: standard
    description: The speed of the volume, standard or fast
