"""Makes the models beside it, and Blender's own picture of their colours.

blender --background --factory-startup --python tests/art/export_from_blender.py
"""

import math
from pathlib import Path

import bpy

HERE = Path(__file__).resolve().parent
TILT = math.radians(50)


def material(name, colour=None, pixels=None):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    base = made.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    if colour:
        base.default_value = (*colour, 1)
    if pixels:
        texture = made.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.new(name, 2, 2, alpha=True)
        texture.image.pixels = [part for pixel in pixels for part in pixel]
        texture.image.pack()
        texture.interpolation = "Closest"
        made.node_tree.links.new(texture.outputs["Color"], base)
    bpy.context.object.data.materials.append(made)
    return made.node_tree, base


def build():
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.delete()
    red, green, blue, yellow = (1, 0, 0, 1), (0, 0.7, 0.2, 1), (0.1, 0.3, 1, 1), (1, 0.8, 0, 1)

    bpy.ops.mesh.primitive_cube_add(location=(3, 1, 0), rotation=(0, 0, 0.4))
    block = bpy.context.object
    block.scale = (1.6, 1, 0.5)
    tree, _ = material("four colours", pixels=[red, green, blue, yellow])
    places = tree.nodes.new("ShaderNodeUVMap")
    mapping = tree.nodes.new("ShaderNodeMapping")
    mapping.inputs["Scale"].default_value = (3, 2, 1)
    mapping.inputs["Rotation"].default_value = (0, 0, 0.3)
    tree.links.new(places.outputs["UV"], mapping.inputs["Vector"])
    tree.links.new(mapping.outputs["Vector"], tree.nodes["Image Texture"].inputs["Vector"])

    bpy.ops.mesh.primitive_cone_add(vertices=8, location=(-0.5, 0, 2.2), rotation=(0, 0.3, 0))
    cone = bpy.context.object
    cone.scale = (-0.4, 0.6, 1.2)
    cone.parent = block
    material("purple", colour=(0.3, 0.02, 0.5))

    # It is seen from behind.
    bpy.ops.mesh.primitive_plane_add(location=(-2.5, 0, 0.3), rotation=(-math.pi / 2, 0, 0))
    bpy.context.object.parent = cone
    tree, _ = material("flag", pixels=[blue, yellow, (0, 0, 0, 0), red])
    alpha = tree.nodes["Principled BSDF"].inputs["Alpha"]
    tree.links.new(tree.nodes["Image Texture"].outputs["Alpha"], alpha)
    bpy.data.materials["flag"].blend_method = "CLIP"

    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=1, radius=0.6, location=(3, -0.8, 0.3))
    for corner in bpy.context.object.data.vertex_colors.new(name="Col").data:
        corner.color = (0.2, 0.9, 0.9, 1)
    tree, base = material("painted")
    tree.links.new(tree.nodes.new("ShaderNodeVertexColor").outputs["Color"], base)


def export():
    save = bpy.ops.export_scene.gltf
    save(filepath=str(HERE / "toy.glb"), export_format="GLB")
    save(filepath=str(HERE / "apart" / "my toy.gltf"), export_format="GLTF_SEPARATE")
    save(
        filepath=str(HERE / "no-normals.gltf"), export_format="GLTF_EMBEDDED", export_normals=False
    )


def photograph():
    """Each surface gives off its colour, so that no lighting comes into it."""
    for one in (one for one in bpy.data.materials if one.use_nodes):
        shader = one.node_tree.nodes["Principled BSDF"]
        base = shader.inputs["Base Color"]
        shader.inputs["Emission"].default_value = base.default_value
        shader.inputs["Specular"].default_value = 0
        base.default_value = (0, 0, 0, 1)
        for link in base.links:
            one.node_tree.links.new(link.from_socket, shader.inputs["Emission"])
            one.node_tree.links.remove(link)
    place = (3, 1 - 20 * math.sin(TILT), 0.5 + 20 * math.cos(TILT))
    bpy.ops.object.camera_add(location=place, rotation=(TILT, 0, 0))
    scene = bpy.context.scene
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = 5
    scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 0
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 16
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.dither_intensity = 0
    scene.render.resolution_x = scene.render.resolution_y = 300
    scene.render.filepath = str(HERE / "toy-in-blender.png")
    bpy.ops.render.render(write_still=True)


def export_with_an_armature():
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.delete()
    bpy.ops.mesh.primitive_cube_add()
    cube = bpy.context.object
    bpy.ops.object.armature_add()
    cube.select_set(True)
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")
    bpy.ops.export_scene.gltf(filepath=str(HERE / "rigged.glb"), export_format="GLB")


if __name__ == "__main__":
    (HERE / "apart").mkdir(exist_ok=True)
    build()
    export()
    photograph()
    export_with_an_armature()
