// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace parlour {

/// Names the program to Qt. It may be called before there is an application object.
void setIdentity(const QString& program);

/// Installs our translation and Qt's for `language`, or for the system's if that is empty.
/// English lies under them, since it supplies the plural forms.
void installTranslations(const QString& language = {});

} // namespace parlour
