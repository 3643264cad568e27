// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "views/stage/stage.h"

namespace parlour {

/// The prompts with which a first game teaches itself. Each is shown once, and only one at a time.
class Tips
{
public:
    explicit Tips(Preferences& preferences) : m_preferences(preferences) {}

    /// Has every tip shown again.
    static void forgetAll(Preferences& preferences);

    /// Call it before the table is described anew.
    void begin() { m_shown.clear(); }
    /// Shows the tip along that edge of `area`, unless it has been seen or another is showing.
    void offer(Stage& stage, const QRect& area, const QString& id, const QString& text,
               Qt::Edge edge);
    /// Empty if none is.
    QString shown() const { return m_shown; }
    void markSeen(const QString& id);

private:
    Preferences& m_preferences;
    QString m_shown;
};

} // namespace parlour
