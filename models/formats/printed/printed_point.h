#pragma once

#include <QString>

namespace stepwatch::printed {

struct Point {
    QString name;
    qint64 step = 0;
    double value = 0;
    bool isFromPattern = false;
};

} // namespace stepwatch::printed
