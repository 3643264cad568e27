// SPDX-License-Identifier: MIT
#pragma once

#include <QJsonObject>
#include <QObject>

#include <algorithm>

namespace parlour {

/// A setting's stored name, its type and its value until the player changes it.
template <class T>
struct Setting {
    QString key;
    T fallback;
};

namespace settings {
inline const Setting<QString> ThemeId{"theme", "parlour"};
inline const Setting<bool> ReducedMotion{"reducedMotion", false};
/// In percent of the usual, like the volume.
inline const Setting<int> AnimationSpeed{"animationSpeed", 100};
inline const Setting<bool> ShowTips{"showTips", true};
/// These two are empty to follow the system and the theme.
inline const Setting<QString> Language{"language", {}};
inline const Setting<QString> SoundSetId{"soundSet", {}};
inline const Setting<bool> Muted{"muted", false};
inline const Setting<int> Volume{"volume", 60};
inline const Setting<int> DemonstrationSpeed{"demonstrationSpeed", 2};
} // namespace settings

/// The player's choices. Keeping them on disk is the application's job.
class Preferences : public QObject
{
    Q_OBJECT

public:
    explicit Preferences(QJsonObject values = {}) : m_values(std::move(values)) {}

    /// A stored value of the wrong type counts as none.
    template <class T>
    T get(const Setting<T>& setting) const
    {
        const QJsonValue value = m_values[setting.key];
        if (value.type() != QJsonValue(setting.fallback).type())
            return setting.fallback;
        if constexpr (std::is_same_v<T, QJsonObject>)
            return value.toObject();
        else
            return value.toVariant().value<T>();
    }

    template <class T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value)
    {
        if (get(setting) == value)
            return;
        m_values[setting.key] = value;
        emit changed(setting.key);
    }

    const QJsonObject& values() const { return m_values; }

signals:
    void changed(const QString& key);

private:
    QJsonObject m_values;
};

/// How many times as fast as usual the player wants things to move.
inline double animationSpeed(const Preferences& preferences)
{
    return std::clamp(preferences.get(settings::AnimationSpeed), 25, 400) / 100.0;
}

} // namespace parlour
