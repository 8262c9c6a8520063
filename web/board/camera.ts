// Where the cube is seen from, and how a point looks from there.

/** In radians: round to the right from straight ahead, and up from level. */
export interface Camera {
  azimuth: number;
  elevation: number;
}

export const THREE_QUARTER: Camera = { azimuth: 0.5, elevation: 0.4 };

/** Rightward, downward and nearer, without perspective. */
export function project(camera: Camera, x: number, y: number, z: number): [number, number, number] {
  const { azimuth, elevation } = camera;
  const right = x * Math.cos(azimuth) - z * Math.sin(azimuth);
  const level = x * Math.sin(azimuth) + z * Math.cos(azimuth);
  const up = y * Math.cos(elevation) - level * Math.sin(elevation);
  return [right, -up, y * Math.sin(elevation) + level * Math.cos(elevation)];
}
