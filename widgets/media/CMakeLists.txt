target_sources(stepwatch_widgets PRIVATE
    card_grid.cpp
    media_card.cpp
    media_view.cpp
    picture_grid.cpp
)
