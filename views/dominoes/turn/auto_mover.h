// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"

namespace parlour::dominoes {

/// Draws and passes for a person who has no choice, if the players have asked for that.
class AutoMover : public QObject
{
    Q_OBJECT

public:
    AutoMover(Session& session, const Viewpoint& view);

private:
    void plan();

    Session& m_session;
    const Viewpoint& m_view;
    Alarm m_alarm;
};

} // namespace parlour::dominoes
