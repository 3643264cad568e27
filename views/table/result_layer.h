// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/celebration.h"
#include "views/table/table_layer.h"

#include <memory>

namespace parlour {

/// Tells how a game, a hand or a hole ended. It waits for the last move to land, and then for the
/// best of the celebration. A key or a click cuts that short, but never skips the result itself.
class ResultLayer : public GameLayer
{
    Q_OBJECT

public:
    /// For so long after a result appears, Enter or a click was not meant for it.
    static constexpr std::chrono::milliseconds TimeToNotice{700};

    /// Whether there is a result, and it has stopped waiting.
    bool isRevealed() const { return m_phase == Phase::Revealed && isShown(); }

    bool isShown() const final { return !session().isReview() && hasResult(); }
    void compose(Stage& stage, const QRect& area) final;
    bool keyPressed(const KeyStroke& stroke) override;
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;

protected:
    explicit ResultLayer(GameScreen& screen);

private:
    enum class Phase : std::uint8_t { Playing, Landing, Announcing, Celebrating, Revealed };

    virtual bool hasResult() const = 0;
    /// It gives the screen's news a place: see news.h.
    virtual void composeResult(Stage& stage, const QRect& area) = 0;
    /// Called once when the last move has landed, for the tune and the message line. A result that
    /// was reached by a jump, or was there when the game was opened, is not announced.
    virtual void announce() = 0;
    /// Called after announce(), unless motion is reduced. `area` lies between the bars.
    virtual std::unique_ptr<Celebration> celebration(const QRect& /*area*/) const { return {}; }

    void followMove();
    void followJump();
    void followPicture();
    void reveal();
    /// Returns whether the key or click is used up. `confirms` if it could press a button.
    bool intercept(bool confirms);

    Phase m_phase = Phase::Playing;
    Timeline m_celebrationAlone;
    std::chrono::milliseconds m_guardedUntil{0};
    QRect m_area;
};

} // namespace parlour
