// SPDX-License-Identifier: MIT
#include "views/shell/layer_stack.h"

#include <algorithm>

namespace parlour {

void LayerStack::insert(Layer* layer)
{
    if (layer->stopsTime())
        interrupt();
    if (layer->isModal())
        m_focusBefore[layer] = m_targets.shownFocus();
    layer->setParent(this);
    const auto place = std::ranges::find_if(
        m_layers, [layer](const Layer* other) { return other->kind() <= layer->kind(); });
    m_layers.insert(place, layer);
    emit changed();
}

void LayerStack::close(Layer* layer)
{
    if (!m_layers.removeOne(layer))
        return;
    layer->deleteLater();
    if (layer->isModal()) {
        m_targets.forgetFocus();
        if (const QString focus = m_focusBefore.take(layer); !focus.isEmpty())
            m_targets.setFocus(focus);
    }
    emit changed();
}

void LayerStack::closeAll(Layer::Kind kind)
{
    for (Layer* layer : all()) {
        if (layer->kind() == kind)
            close(layer);
    }
}

void LayerStack::clear()
{
    m_layers.clear();
    qDeleteAll(findChildren<Layer*>(Qt::FindDirectChildrenOnly)); // the closed ones too
}

QList<Layer*> LayerStack::shown() const
{
    QList<Layer*> layers = m_layers;
    layers.removeIf([](const Layer* layer) { return !layer->isShown(); });
    return layers;
}

QList<Layer*> LayerStack::shownDownTo(bool (Layer::*isLast)() const) const
{
    const QList<Layer*> layers = shown();
    return layers.mid(0, std::ranges::find_if(layers, isLast) - layers.begin() + 1);
}

QList<Layer*> LayerStack::drawn() const
{
    return shownDownTo(&Layer::isOpaque);
}

QList<Layer*> LayerStack::listening() const
{
    return shownDownTo(&Layer::isModal);
}

bool LayerStack::shows(Layer::Kind kind) const
{
    return std::ranges::any_of(
        m_layers, [kind](const Layer* layer) { return layer->kind() == kind && layer->isShown(); });
}

bool LayerStack::stopsTime() const
{
    return std::ranges::any_of(shown(), &Layer::stopsTime);
}

void LayerStack::interrupt() const
{
    for (Layer* layer : all())
        layer->interrupt();
}

} // namespace parlour
