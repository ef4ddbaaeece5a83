"""Fit a small network under the TensorFlow distribution strategy that STEPWATCH_STRATEGY names."""

from __future__ import annotations

import argparse
import os
from typing import Any

import tensorflow as tf

FEATURES = 8
BATCH_SIZE = 64  # For each replica.


def make_strategy(name: str, cluster: tf.distribute.cluster_resolver.ClusterResolver) -> Any:
    """The name gives the kind. The counts come from TF_CONFIG and the visible GPUs."""
    gpus = [f"/gpu:{index}" for index in range(len(tf.config.list_physical_devices("GPU")))]
    if name == "default_strategy":
        return tf.distribute.get_strategy()
    if name == "one_device_strategy":
        return tf.distribute.OneDeviceStrategy("/cpu:0")
    if name == "one_device_strategy_gpu":
        return tf.distribute.OneDeviceStrategy("/gpu:0")
    if name == "mirrored_strategy_with_gpu_and_cpu":
        return tf.distribute.MirroredStrategy([*gpus, "/cpu:0"])
    if name == "mirrored_strategy_with_two_gpus":
        return tf.distribute.MirroredStrategy(gpus)
    if name == "central_storage_strategy_with_gpu_and_cpu":
        return tf.distribute.experimental.CentralStorageStrategy([*gpus, "/cpu:0"])
    if name == "tpu_strategy":
        tpu = tf.distribute.cluster_resolver.TPUClusterResolver(os.environ.get("TPU_NAME", "local"))
        tf.config.experimental_connect_to_cluster(tpu)
        tf.tpu.experimental.initialize_tpu_system(tpu)
        return tf.distribute.TPUStrategy(tpu)
    if name.startswith("multi_worker_mirrored_"):
        return tf.distribute.MultiWorkerMirroredStrategy(cluster)
    if name.startswith("parameter_server_strategy_"):
        return tf.distribute.ParameterServerStrategy(cluster)
    raise SystemExit(f"unknown strategy: {name}")


def make_step(strategy: Any, learning_rate: float) -> Any:
    """A step of gradient descent that returns the loss. Keras 3's model.fit fails on a cluster."""
    with strategy.scope():
        # Each update is the sum of those of the replicas.
        hidden, output = weights = [
            tf.Variable(tf.random.normal(shape, stddev=0.1, seed=1), aggregation=tf.VariableAggregation.SUM)
            for shape in ([FEATURES, 32], [32, 1])
        ]

    def replica_step() -> tf.Tensor:
        inputs = tf.random.normal([BATCH_SIZE, FEATURES])
        targets = tf.reduce_mean(tf.abs(inputs), axis=1, keepdims=True)
        with tf.GradientTape() as tape:
            predictions = tf.matmul(tf.nn.relu(tf.matmul(inputs, hidden)), output)
            loss = tf.reduce_mean(tf.square(predictions - targets)) / strategy.num_replicas_in_sync
        for weight, gradient in zip(weights, tape.gradient(loss, weights)):
            weight.assign_sub(learning_rate * gradient)
        return loss

    return tf.function(lambda: strategy.reduce("SUM", strategy.run(replica_step), axis=None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--lr", type=float, default=0.05)
    args = parser.parse_args()

    name = os.environ.get("STEPWATCH_STRATEGY", "default_strategy")
    cluster = tf.distribute.cluster_resolver.TFConfigClusterResolver()
    is_chief = cluster.task_type in (None, "chief")
    role = "chief" if is_chief else f"{cluster.task_type} {cluster.task_id}"
    is_coordinated = name.startswith("parameter_server_strategy_")
    if is_coordinated and not is_chief:
        print(f"{role}: serving the chief, which counts the replicas")
        tf.distribute.Server(cluster.cluster_spec(), cluster.task_type, cluster.task_id, "grpc").join()

    strategy = make_strategy(name, cluster)
    print(f"{role}: {name}, replicas in step: {strategy.num_replicas_in_sync}")
    coordinator = tf.distribute.coordinator.ClusterCoordinator(strategy) if is_coordinated else None
    train_step = make_step(strategy, args.lr)
    if coordinator:
        # Scheduled ahead, so that every worker has steps to take.
        scheduled = [coordinator.schedule(train_step) for _ in range(args.steps)]
        losses = (result.fetch() for result in scheduled)
    else:
        losses = (train_step().numpy() for _ in range(args.steps))

    folder = os.path.join(os.environ.get("STEPWATCH_RUN_DIR", "."), "tb")
    writer = tf.summary.create_file_writer(folder) if is_chief else tf.summary.create_noop_writer()
    for step, loss in enumerate(losses):
        with writer.as_default():
            tf.summary.scalar("loss", loss, step)
        writer.flush()


if __name__ == "__main__":
    main()
