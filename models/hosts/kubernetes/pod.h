#pragma once

#include "models/hosts/kubernetes/volume.h"

namespace stepwatch::kubernetes {

/// One of Kubernetes' own reasons, such as `OOMKilled`, with its words.
struct Cause {
    QString reason;
    QString message;

    bool isEmpty() const { return reason.isEmpty(); }
};

/// What the API says of a pod.
struct Pod {
    QString name;
    QString job;
    /// Within its Job.
    int index = 0;
    QString node;
    QString phase;
    bool isBeingDeleted = false;
    /// Why it does not run yet. Empty if nothing is told.
    Cause waiting;
    /// What has ended it, or is doing so. Empty for a plain success.
    Cause end;

    static Pod of(const QJsonValue& object);

    bool isRunning() const { return phase == u"Running"; }
    bool hasEnded() const { return phase == u"Succeeded" || phase == u"Failed"; }
    /// It will not start unless someone changes something.
    bool isStuck() const;
};

/// Plain words for a pod that does not run yet, followed by those of Kubernetes.
QString describeWaiting(const Cause& cause);
/// What the newest event of a pod or a Job says is holding it up. Empty if it is getting on, or if the events
/// cannot be read. Blocks.
Cause troubleOf(const Volume& volume, const QString& name);
Cause troubleIn(const QJsonArray& events);

} // namespace stepwatch::kubernetes
