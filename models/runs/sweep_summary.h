#pragma once

#include "models/runs/listed_run.h"

namespace stepwatch {

struct SweepSummary {
    /// The words with which the names of all its runs begin.
    QString name;
    /// What varies, as their names have it.
    QStringList keys;
    int total = 0;
    int finished = 0;
    int failed = 0;
    int stopped = 0;
    int running = 0;

    int ended() const { return finished + failed + stopped; }
    /// Of one of its runs: `lr=0.1 seed=2`, or without the keys `0.1 · 2`.
    QString settingsIn(const QString& runName, bool withKeys) const;
    /// `7 of 12 done · 2 running · 1 failed`.
    QString describe() const;
};

/// By the id of the sweep.
QHash<QString, SweepSummary> sweepsAmong(const std::vector<ListedRun>& runs);

} // namespace stepwatch
