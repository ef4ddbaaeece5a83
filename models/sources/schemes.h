#pragma once

#include "models/base/location.h"
#include "models/sources/source.h"

namespace stepwatch {

/// Reads the place that `location` lies in, as it is at each call. Never null: for a scheme that is not
/// registered, every call of the source fails as checkScheme() does. Does not block.
std::shared_ptr<const Source> sourceFor(const Location& location);
/// The same, for following what lies under `root`. A costly source then keeps copies.
std::shared_ptr<const Source> sourceForWatching(const Location& root);

/// Fails, naming the scheme, unless a source is registered for it.
Result<> checkScheme(const Location& location);

/// How to reach the locations of one scheme. Neither function may block.
struct Scheme {
    using Factory = std::shared_ptr<const Source> (*)(const Location& location);

    /// In lower case, as in Location::scheme().
    QString name;
    Factory create = nullptr;
    /// Null if the source of `create` will do.
    Factory createForWatching = nullptr;

    /// For Open remote, which lists them by rank. The texts are marked with QT_TRANSLATE_NOOP("Stepwatch",
    /// …).
    struct Browsing {
        int rank = 0;
        /// Null if it is not offered.
        const char* title = nullptr;
        const char* hostLabel = nullptr;
        const char* hostHint = nullptr;
        /// Where browsing begins.
        QString firstFolder = QStringLiteral("/");
    };
    Browsing browsing;
};

/// Those that Open remote offers, in its order.
std::vector<Scheme> browsableSchemes();

/// A constant of this type, in the file of a source, is all that the rest of the program needs to use it.
struct SchemeRegistration {
    explicit SchemeRegistration(const Scheme& scheme);
};

} // namespace stepwatch
