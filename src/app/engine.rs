//! The parts of Bevy that the game runs on, with or without a window.
//!
//! They are named one by one, since `DefaultPlugins` links even those that are then disabled.
//! Pipelined rendering is left out because it shows a click one frame late.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    image::TextureAtlasPlugin,
    input::InputPlugin,
    input_focus::{InputDispatchPlugin, InputFocusPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        settings::{WgpuFeatures, WgpuSettings},
    },
    sprite_render::{
        Mesh2dRenderPlugin, SpriteAssetEvents, TilemapChunkMaterialPlugin, TilemapChunkPlugin,
        extract_sprite_events,
    },
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
};

pub struct EnginePlugins {
    pub window: Window,
    pub gpu: WgpuSettings,
}

impl PluginGroup for EnginePlugins {
    fn build(self) -> PluginGroupBuilder {
        // With this feature, every launch compiles four shaders for culling in 3D.
        let disabled_features = Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE);
        PluginGroupBuilder::start::<Self>()
            .add(PanicHandlerPlugin)
            .add(TaskPoolPlugin::default())
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(InputPlugin)
            .add(InputFocusPlugin)
            .add(InputDispatchPlugin)
            .add(WindowPlugin { primary_window: Some(self.window), ..default() })
            .add(AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(RenderPlugin {
                render_creation: WgpuSettings { disabled_features, ..self.gpu }.into(),
                // A pipeline that compiles in the background leaves its first frames blank.
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .add(ImagePlugin::default())
            .add(MeshPlugin)
            .add(CameraPlugin)
            .add(CorePipelinePlugin)
            .add(tilemap_plugin)
            .add(TextPlugin)
            .add(UiPlugin)
            .add(UiRenderPlugin)
            .add(StatesPlugin)
    }
}

/// What tilemaps and the interface need of `SpriteRenderPlugin`. The game has no `Sprite`.
fn tilemap_plugin(app: &mut App) {
    app.add_plugins(TextureAtlasPlugin);
    app.add_plugins((Mesh2dRenderPlugin, TilemapChunkPlugin, TilemapChunkMaterialPlugin));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<SpriteAssetEvents>();
        render_app.add_systems(ExtractSchedule, extract_sprite_events);
    }
}
