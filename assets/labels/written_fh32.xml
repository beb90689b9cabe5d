<document>
  <sentences docid="written_fh32">
    <amr id="written_fh32.1" order="1" />
    <amr id="written_fh32.2" order="2" />
    <amr id="written_fh32.3" order="3" />
    <amr id="written_fh32.4" order="4" />
    <amr id="written_fh32.5" order="5" />
    <amr id="written_fh32.6" order="6" />
    <amr id="written_fh32.7" order="7" />
    <amr id="written_fh32.8" order="8" />
    <amr id="written_fh32.9" order="9" />
    <amr id="written_fh32.10" order="10" />
    <amr id="written_fh32.11" order="11" />
    <amr id="written_fh32.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh32.1" variable="p" concept="parrot" />
        <mention id="written_fh32.2" variable="h" concept="he" />
        <mention id="written_fh32.4" variable="h2" concept="he" />
        <mention id="written_fh32.5" variable="h" concept="he" />
        <mention id="written_fh32.6" variable="h" concept="he" />
        <implicitrole id="written_fh32.6" parentvariable="s2" parentconcept="shred-01" argument="ARG0" />
        <mention id="written_fh32.7" variable="h2" concept="he" />
        <mention id="written_fh32.8" variable="h" concept="he" />
        <mention id="written_fh32.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh32.1" variable="p2" concept="pluck-01" />
        <mention id="written_fh32.9" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh32.1" variable="p3" concept="person" />
        <mention id="written_fh32.2" variable="p" concept="person" />
        <mention id="written_fh32.4" variable="p" concept="person" />
        <mention id="written_fh32.7" variable="p2" concept="person" />
        <mention id="written_fh32.11" variable="b" concept="boy" />
        <mention id="written_fh32.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh32.1" variable="i" concept="i" />
        <mention id="written_fh32.4" variable="i" concept="i" />
        <mention id="written_fh32.6" variable="y" concept="you" />
        <mention id="written_fh32.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh32.1" variable="w" concept="we" />
        <mention id="written_fh32.2" variable="w" concept="we" />
        <mention id="written_fh32.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh32.7" variable="t" concept="talk-01" />
        <mention id="written_fh32.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh32.9" variable="t" concept="thing" />
        <mention id="written_fh32.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh32.9" variable="i" concept="i" />
        <mention id="written_fh32.10" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
