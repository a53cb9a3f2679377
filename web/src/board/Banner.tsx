/** A few large words over the middle of the board. */
export function Banner({ text }: { text: string }) {
  return (
    <div class="banner-place">
      <p key={text} class="banner">
        {text}
      </p>
    </div>
  );
}
