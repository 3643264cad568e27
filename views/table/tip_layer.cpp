// SPDX-License-Identifier: MIT
#include "views/table/tip_layer.h"

namespace parlour {
namespace {

const Setting<QJsonObject> Seen{"tipsSeen", {}};

} // namespace

TipLayer::TipLayer(GameScreen& screen) : GameLayer(screen, Kind::Overlay)
{
    // It is marked only once the move is complete, since changing a setting redraws the screen.
    for (const auto signal : {&Game::moved, &Game::jumped})
        connect(&session().game(), signal, this,
                [this] { m_outlived = std::exchange(m_shown, {}); });
    connect(&session(), &Session::changed, this,
            [this] { markSeen(this->screen().preferences(), std::exchange(m_outlived, {})); });
}

void TipLayer::forgetAll(Preferences& preferences)
{
    preferences.set(Seen, {});
}

bool TipLayer::isShown() const
{
    const LayerStack& layers = screen().layers();
    // A tip may lie over the message line, and a refusal matters more.
    return screen().preferences().get(settings::ShowTips) && session().mode() == Mode::Play &&
           screen().table().message().ink != Ink::Warning && !layers.shows(Kind::Panel) &&
           !layers.shows(Kind::Question) && !layers.shows(Kind::Caption);
}

void TipLayer::compose(Stage& stage, const QRect& area)
{
    m_shown.clear();
    for (const TableLayer::Tip& tip : screen().table().tips(area)) {
        const QString key = session().game().header().game + u'.' + tip.id;
        if (isSeen(screen().preferences(), key) || key == m_outlived)
            continue;
        m_shown = key;
        chrome::note(
            stage, tip.area, tip.text, [this, key] { markSeen(screen().preferences(), key); },
            tip.edge);
        stage.speakOnce(tip.text);
        return;
    }
}

bool TipLayer::isSeen(const Preferences& preferences, const QString& key)
{
    return preferences.get(Seen).contains(key);
}

void TipLayer::markSeen(Preferences& preferences, const QString& key)
{
    if (key.isEmpty())
        return;
    QJsonObject seen = preferences.get(Seen);
    seen[key] = true;
    preferences.set(Seen, seen);
}

} // namespace parlour
