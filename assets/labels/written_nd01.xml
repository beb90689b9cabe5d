<document>
  <sentences docid="written_nd01">
    <amr id="written_nd01.1" order="1" speaker="Imogen" />
    <amr id="written_nd01.2" order="2" speaker="Imogen" />
    <amr id="written_nd01.3" order="3" speaker="Vusi" />
    <amr id="written_nd01.4" order="4" speaker="Imogen" />
    <amr id="written_nd01.5" order="5" speaker="Vusi" />
    <amr id="written_nd01.6" order="6" speaker="Imogen" />
    <amr id="written_nd01.7" order="7" speaker="Vusi" />
    <amr id="written_nd01.8" order="8" speaker="Imogen" />
    <amr id="written_nd01.9" order="9" speaker="Vusi" />
    <amr id="written_nd01.10" order="10" speaker="Vusi" />
    <amr id="written_nd01.11" order="11" speaker="Vusi" />
    <amr id="written_nd01.12" order="12" speaker="Imogen" />
    <amr id="written_nd01.13" order="13" speaker="Vusi" />
    <amr id="written_nd01.14" order="14" speaker="Imogen" />
    <amr id="written_nd01.15" order="15" speaker="Imogen" />
    <amr id="written_nd01.16" order="16" speaker="Vusi" />
    <amr id="written_nd01.17" order="17" speaker="Vusi" />
    <amr id="written_nd01.18" order="18" speaker="Imogen" />
    <amr id="written_nd01.19" order="19" speaker="Vusi" />
    <amr id="written_nd01.20" order="20" speaker="Imogen" />
    <amr id="written_nd01.21" order="21" speaker="Vusi" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd01.1" variable="i" concept="i" />
        <mention id="written_nd01.8" variable="i" concept="i" />
        <mention id="written_nd01.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd01.1" variable="p" concept="person" />
        <mention id="written_nd01.2" variable="p" concept="person" />
        <mention id="written_nd01.3" variable="i" concept="i" />
        <mention id="written_nd01.3" variable="i2" concept="i" />
        <mention id="written_nd01.4" variable="y" concept="you" />
        <mention id="written_nd01.5" variable="i" concept="i" />
        <mention id="written_nd01.7" variable="i" concept="i" />
        <mention id="written_nd01.8" variable="y" concept="you" />
        <mention id="written_nd01.11" variable="i" concept="i" />
        <mention id="written_nd01.17" variable="i" concept="i" />
        <mention id="written_nd01.18" variable="y" concept="you" />
        <mention id="written_nd01.19" variable="i" concept="i" />
        <mention id="written_nd01.20" variable="y" concept="you" />
        <mention id="written_nd01.21" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd01.5" variable="p" concept="person" />
        <mention id="written_nd01.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd01.5" variable="s" concept="shop" />
        <mention id="written_nd01.5" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd01.5" variable="p3" concept="person" />
        <mention id="written_nd01.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd01.5" variable="s2" concept="send-02" />
        <mention id="written_nd01.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd01.8" variable="c" concept="chapter" />
        <implicitrole id="written_nd01.8" parentvariable="a3" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd01.8" variable="w" concept="widow" />
        <mention id="written_nd01.9" variable="s" concept="she" />
        <mention id="written_nd01.10" variable="s2" concept="she" />
        <mention id="written_nd01.11" variable="s2" concept="she" />
        <mention id="written_nd01.15" variable="s" concept="she" />
        <mention id="written_nd01.16" variable="s" concept="she" />
        <mention id="written_nd01.17" variable="p2" concept="person" />
        <mention id="written_nd01.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd01.8" variable="s" concept="safe" />
        <mention id="written_nd01.10" variable="t" concept="there" />
        <mention id="written_nd01.11" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd01.13" variable="l" concept="letter" />
        <mention id="written_nd01.15" variable="t" concept="they" />
        <mention id="written_nd01.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd01.16" variable="b" concept="boy" />
        <mention id="written_nd01.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd01.17" variable="s3" concept="say-01" />
        <mention id="written_nd01.18" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd01.17" variable="p" concept="paper" />
        <mention id="written_nd01.18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd01.20" variable="l" concept="lock" />
        <mention id="written_nd01.21" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
