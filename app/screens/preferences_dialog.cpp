// SPDX-License-Identifier: MIT
#include "app/screens/preferences_dialog.h"

#include "app/launch/language_control.h"
#include "app/launch/languages.h"
#include "app/sound/sound_control.h"
#include "views/table/tip_layer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace parlour {
PreferencesDialog::PreferencesDialog(Preferences& preferences, LanguageControl& language,
                                     SoundControl& sound, QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_form(new QFormLayout(this))
{
    addLanguage(language);
    addLooks();
    addSound(sound);
    addSwitch([] { return tr("Show t&ips for new players"); }, preferences.get(settings::ShowTips),
              [&preferences](bool on) {
                  TipLayer::forgetAll(preferences);
                  preferences.set(settings::ShowTips, on);
              });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(buttons);
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->setVerticalSpacing(10);
    retranslate();
}

template <class T>
void PreferencesDialog::addChoice(const Words& label, const QList<Choice>& choices,
                                  const Setting<T>& setting)
{
    addChoice(label, choices, m_preferences.get(setting), [this, setting](const QVariant& value) {
        m_preferences.set(setting, value.value<T>());
    });
}

void PreferencesDialog::addLanguage(LanguageControl& language)
{
    QList<Choice> choices = {{QString(""), [] { return tr("Same as the system"); }}};
    for (const QString& code : languages())
        choices.append({code, [name = nameOfLanguage(code)] { return name; }});
    addChoice([] { return tr("&Language:"); }, choices, language.language().section(u'_', 0, 0),
              [&language](const QVariant& code) { language.choose(code.toString()); });
}

void PreferencesDialog::addLooks()
{
    QList<Choice> themes;
    for (const QString& id : Theme::ids())
        themes.append({id, [id] { return Theme::title(id); }});
    addChoice([] { return tr("&Theme:"); }, themes, settings::ThemeId);

    const QList<Choice> speeds = {{100, [] { return tr("Normal", "a speed"); }},
                                  {50, [] { return tr("Slow", "a speed"); }},
                                  {200, [] { return tr("Fast", "a speed"); }}};
    addChoice([] { return tr("&Animation speed:"); }, speeds, settings::AnimationSpeed);
    addSwitch([] { return tr("&Reduced motion"); }, m_preferences.get(settings::ReducedMotion),
              [this](bool on) { m_preferences.set(settings::ReducedMotion, on); });
}

void PreferencesDialog::addSound(SoundControl& sound)
{
    const QList<Choice> sets = {{QString(""), [] { return tr("Same as the theme"); }},
                                {"soft", [] { return tr("Soft", "a set of sounds"); }},
                                {"original", [] { return tr("Original beeps"); }}};
    addChoice([] { return tr("&Sounds:"); }, sets, m_preferences.get(settings::SoundSetId),
              [&sound](const QVariant& id) { sound.setSoundSet(id.toString()); });

    auto* volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setTracking(false); // one sample when the handle is let go, not a stream of them
    volume->setValue(m_preferences.get(settings::Volume));
    connect(volume, &QSlider::valueChanged, &sound, &SoundControl::setVolume);
    addRow([] { return tr("&Volume:"); }, volume);
}

void PreferencesDialog::addRow(const Words& label, QWidget* field)
{
    auto* caption = new QLabel;
    caption->setBuddy(field);
    m_form->addRow(caption, field);
    m_wordings.emplace_back([caption, label] { caption->setText(label()); });
}

void PreferencesDialog::addChoice(const Words& label, const QList<Choice>& choices,
                                  const QVariant& current,
                                  const std::function<void(const QVariant&)>& choose)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Choice& choice : choices) {
        box->addItem({}, choice.value);
        m_wordings.emplace_back([box, index = box->count() - 1, words = choice.words] {
            box->setItemText(index, words());
        });
    }
    box->setCurrentIndex(std::max(0, box->findData(current)));
    connect(box, &QComboBox::currentIndexChanged, this,
            [box, choose] { choose(box->currentData()); });
    addRow(label, box);
}

void PreferencesDialog::addSwitch(const Words& label, bool isOn,
                                  const std::function<void(bool)>& turn)
{
    auto* box = new QCheckBox;
    box->setChecked(isOn);
    connect(box, &QCheckBox::toggled, this, turn);
    m_form->addRow(QString(), box);
    m_wordings.emplace_back([box, label] { box->setText(label()); });
}

void PreferencesDialog::retranslate()
{
    setWindowTitle(tr("Preferences"));
    for (const auto& word : m_wordings)
        word();
}

void PreferencesDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QDialog::changeEvent(event);
}

} // namespace parlour
