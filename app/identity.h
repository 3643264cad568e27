// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace parlour {

/// Names the program to Qt. It may be called before there is an application object.
void setIdentity(const QString& program);

/// The codes of the languages that are built in, such as "de".
QStringList languages();
/// In the language itself, so that a player can find theirs from any other.
QString nameOfLanguage(const QString& code);

/// Puts our translation and Qt's for `language` in place of any others, or those for the system's
/// language if it is empty. English lies under them, since it supplies the plural forms.
void installTranslations(const QString& language = {});

} // namespace parlour
