<document>
  <sentences docid="written_fg09">
    <amr id="written_fg09.1" order="1" />
    <amr id="written_fg09.2" order="2" />
    <amr id="written_fg09.3" order="3" />
    <amr id="written_fg09.4" order="4" />
    <amr id="written_fg09.5" order="5" />
    <amr id="written_fg09.6" order="6" />
    <amr id="written_fg09.7" order="7" />
    <amr id="written_fg09.8" order="8" />
    <amr id="written_fg09.9" order="9" />
    <amr id="written_fg09.10" order="10" />
    <amr id="written_fg09.11" order="11" />
    <amr id="written_fg09.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg09.1" variable="i" concept="i" />
        <mention id="written_fg09.1" variable="i2" concept="i" />
        <mention id="written_fg09.2" variable="i2" concept="i" />
        <mention id="written_fg09.5" variable="i" concept="i" />
        <mention id="written_fg09.6" variable="i" concept="i" />
        <mention id="written_fg09.7" variable="i" concept="i" />
        <mention id="written_fg09.8" variable="i" concept="i" />
        <mention id="written_fg09.9" variable="y" concept="you" />
        <mention id="written_fg09.10" variable="y" concept="you" />
        <mention id="written_fg09.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg09.1" variable="p" concept="person" />
        <mention id="written_fg09.2" variable="s" concept="she" />
        <mention id="written_fg09.3" variable="s" concept="she" />
        <mention id="written_fg09.5" variable="s2" concept="she" />
        <mention id="written_fg09.7" variable="p2" concept="person" />
        <mention id="written_fg09.8" variable="s" concept="she" />
        <mention id="written_fg09.10" variable="s" concept="she" />
        <mention id="written_fg09.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg09.1" variable="p2" concept="person" />
        <mention id="written_fg09.7" variable="b" concept="boy" />
        <mention id="written_fg09.12" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg09.4" variable="s3" concept="study-01" />
        <mention id="written_fg09.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg09.4" variable="a" concept="and" />
        <mention id="written_fg09.5" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg09.7" variable="t" concept="tell-01" />
        <mention id="written_fg09.9" variable="t" concept="thing" />
        <mention id="written_fg09.10" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg09.11" variable="i" concept="i" />
        <mention id="written_fg09.11" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
