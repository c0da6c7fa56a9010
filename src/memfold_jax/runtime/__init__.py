"""The mesh, the hosts, the caches and the kernels over a mesh: what every part runs on."""
