// SPDX-License-Identifier: MIT
#include "views/table/tips.h"

#include "views/shell/chrome.h"

namespace parlour {
namespace {

const Setting<QJsonObject> Seen{"tipsSeen", {}};

} // namespace

void Tips::forgetAll(Preferences& preferences)
{
    preferences.set(Seen, {});
}

void Tips::offer(Stage& stage, const QRect& area, const QString& id, const QString& text,
                 Qt::Edge edge)
{
    if (!m_shown.isEmpty() || !m_preferences.get(settings::ShowTips) ||
        m_preferences.get(Seen).contains(id))
        return;
    m_shown = id;
    chrome::note(
        stage, area, text, [this, id] { markSeen(id); }, edge);
    stage.speakOnce(text);
}

void Tips::markSeen(const QString& id)
{
    QJsonObject seen = m_preferences.get(Seen);
    seen[id] = true;
    m_preferences.set(Seen, seen);
}

} // namespace parlour
