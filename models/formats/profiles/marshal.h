#pragma once

#include "models/base/result.h"

#include <QByteArray>

#include <memory>
#include <vector>

namespace stepwatch {

/// A value in Python's `marshal` format, of the kinds that a profile holds.
struct Marshalled {
    using Pointer = std::shared_ptr<const Marshalled>;

    double number = 0;
    QString text;
    /// Of a tuple or a list; of a dict, its keys and values in turns.
    std::vector<Pointer> items;

    /// An empty one if there is none.
    const Marshalled& operator[](std::size_t index) const;
};

/// An error is for the middle of a sentence. Nothing in it is run.
Result<Marshalled::Pointer> parseMarshal(const QByteArray& bytes);

} // namespace stepwatch
