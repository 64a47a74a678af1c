/** The floor: the least that a page with Three.js can do. One lit cube, which a key sets turning. */
import {
  AmbientLight,
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';

const canvas = document.querySelector('canvas');
const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);

const camera = new PerspectiveCamera(40, canvas.clientWidth / canvas.clientHeight);
camera.position.set(2, 2, 3);
camera.lookAt(0, 0, 0);
const sun = new DirectionalLight('white', 2);
sun.position.set(1, 3, 2);
const cube = new Mesh(new BoxGeometry(), new MeshStandardMaterial({ color: 'tomato' }));
const scene = new Scene().add(cube, sun, new AmbientLight('white', 0.4));

renderer.render(scene, camera);
dispatchEvent(new Event('cube-ready'));

addEventListener('keydown', () =>
  renderer.setAnimationLoop((time) => {
    cube.rotation.y = time / 1000;
    renderer.render(scene, camera);
  }),
);
