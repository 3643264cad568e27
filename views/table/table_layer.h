// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/chrome.h"
#include "views/table/game_screen.h"

namespace parlour {

/// A layer of a GameScreen.
class GameLayer : public Layer
{
    Q_OBJECT

public:
    GameScreen& screen() const { return static_cast<GameScreen&>(Layer::screen()); }
    Session& session() const { return screen().session(); }

protected:
    GameLayer(GameScreen& screen, Kind kind) : Layer(screen, kind) {}
};

/// The bottom layer of a GameScreen, where the pieces lie. Each game has its own.
class TableLayer : public GameLayer
{
    Q_OBJECT

public:
    struct Message {
        QString text;
        Ink ink = Ink::Text;
    };
    /// A prompt with which a first game teaches itself.
    struct Tip {
        QString id;
        QString text;
        QRect area;
        Qt::Edge edge = Qt::BottomEdge; ///< of `area`, along which it lies
    };

    void compose(Stage& stage, const QRect& area) final;
    void retranslate() override { setMessage({}); }

    /// For the right of the title bar.
    virtual QStringList facts() const { return {dealName()}; }
    /// Those that apply now. The first that the player has not seen is shown until their next move.
    virtual QList<Tip> tips(const QRect& /*area*/) const { return {}; }
    /// The middle of this is where a box of two lines would hide least of the position.
    virtual QRect freeArea(const QRect& area) const { return area; }
    virtual QString restartQuestion() const { return tr("Start this deal again?"); }
    QString dealName() const;

    /// The line of words that composeTable() draws somewhere. It is cleared when the game jumps.
    const Message& message() const { return m_message; }
    /// Changes that line without a word to screen readers, who have heard it in another way.
    void setMessage(const QString& text, Ink ink = Ink::Text) { m_message = {text, ink}; }
    /// Changes that line, and has it spoken.
    void showMessage(const QString& text, Ink ink = Ink::Text);
    /// Shows why, sounds the refusal and shakes the piece.
    void showRefusal(const Refusal& refusal, const QString& piece = {});

protected:
    explicit TableLayer(GameScreen& screen);

private:
    /// Its targets are disabled while the player is only watching. `area` is at least 400×230, or
    /// 400×176 in a review.
    virtual void composeTable(Stage& stage, const QRect& area) = 0;

    Message m_message;
};

} // namespace parlour
