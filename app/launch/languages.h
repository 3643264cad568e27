// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace parlour {

/// The codes of the languages that are built in, such as "de".
QStringList languages();
/// In the language itself, so that a player can find theirs from any other.
QString nameOfLanguage(const QString& code);

/// Puts our translation and Qt's for `language` in place of any others, or those for the system's
/// language if it is empty. English lies under them, since it supplies the plural forms.
/// The default QLocale is set to match.
void installTranslations(const QString& language = {});

} // namespace parlour
