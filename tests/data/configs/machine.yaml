# Where runs go
output_path: ${vars.root}/save  # must exist
vars:
  root: /tmp
  exact: no

global_dataset_paths:
  # small
  digits: ${vars.root}/digits

# One port, or a range
#master_port: 40000

default_cudnn_deterministic: ${vars.exact}
default_sync_batchnorm: yes