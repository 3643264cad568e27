// SPDX-License-Identifier: MIT
#include "app/launch/language_control.h"

#include "app/launch/languages.h"

namespace parlour {

void LanguageControl::use(const QString& code)
{
    m_language = code.isEmpty() ? m_preferences.get(settings::Language) : code;
    installTranslations(m_language);
    emit changed();
}

void LanguageControl::choose(const QString& code)
{
    m_preferences.set(settings::Language, code);
    use(code);
}

} // namespace parlour
