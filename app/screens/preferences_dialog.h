// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"

#include <QDialog>
#include <QVariant>

#include <functional>
#include <vector>

class QFormLayout;

namespace parlour {

class LanguageControl;
class SoundControl;

/// Every change applies at once, so there is nothing to confirm.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    PreferencesDialog(Preferences& preferences, LanguageControl& language, SoundControl& sound,
                      QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// Asked for anew when the language changes under the open dialog.
    using Words = std::function<QString()>;
    struct Choice {
        QVariant value;
        Words words;
    };

    void addLanguage(LanguageControl& language);
    void addLooks();
    void addSound(SoundControl& sound);
    void addRow(const Words& label, QWidget* field);
    void addChoice(const Words& label, const QList<Choice>& choices, const QVariant& current,
                   const std::function<void(const QVariant&)>& choose);
    template <class T>
    void addChoice(const Words& label, const QList<Choice>& choices, const Setting<T>& setting);
    void addSwitch(const Words& label, bool isOn, const std::function<void(bool)>& turn);
    void retranslate();

    Preferences& m_preferences;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_wordings;
};

} // namespace parlour
