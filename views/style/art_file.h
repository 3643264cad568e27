// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace parlour {

/// The lines of a font, sprite or theme file in resources/, without blanks and comments.
QStringList readArtFile(const QString& name);

} // namespace parlour
