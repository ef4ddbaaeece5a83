#pragma once

#include <QCoreApplication>

namespace stepwatch {

/// `Tr::tr` translates for code outside a class that has a `tr` of its own.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Stepwatch)
};

} // namespace stepwatch
