"""Reads `conf/config.yaml` of the working folder, and logs through the handlers that Hydra sets up."""

import logging
import os

import hydra

log = logging.getLogger(__name__)


@hydra.main(version_base=None, config_path=os.path.abspath("conf"), config_name="config")
def train(config):
    for step in range(1, 6):
        log.info("step %d | loss %.4f", step, config.optimizer.lr / step)


train()
