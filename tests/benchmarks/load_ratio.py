"""What the benchmarks against trackers print."""


def report_load(points, megabytes, theirs, ours, least_ratio):
    """Of their seconds and ours. Returns the exit status."""
    is_met = theirs / ours >= least_ratio
    print(
        f"Load {points:,} points, {megabytes:.0f} MB: {theirs / ours:.2f} times as fast, "
        f"at least {least_ratio}{'' if is_met else '  MISSED'}  ({theirs:.3g} against {ours:.3g} s)"
    )
    return 0 if is_met else 1
