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
            [this] { markSeen(std::exchange(m_outlived, {})); });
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
    const QJsonObject seen = screen().preferences().get(Seen);
    for (const TableLayer::Tip& tip : screen().table().tips(area)) {
        const QString key = session().game().header().game + u'.' + tip.id;
        if (seen.contains(key) || key == m_outlived)
            continue;
        m_shown = key;
        chrome::note(
            stage, tip.area, tip.text, [this, key] { markSeen(key); }, tip.edge);
        stage.speakOnce(tip.text);
        return;
    }
}

void TipLayer::markSeen(const QString& key)
{
    if (key.isEmpty())
        return;
    QJsonObject seen = screen().preferences().get(Seen);
    seen[key] = true;
    screen().preferences().set(Seen, seen);
}

} // namespace parlour
