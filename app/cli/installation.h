#pragma once

#include <QString>

/// Where the files of this program lie. All of it works before there is an application object.
namespace stepwatch::installation {

/// With no links in the path.
QString program();
QString windowModule();
/// The folder of Qt's `plugins` and `translations`, if this installation carries its own Qt. Otherwise empty.
QString ownQt();

} // namespace stepwatch::installation
