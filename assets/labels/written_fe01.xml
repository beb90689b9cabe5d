<document>
  <sentences docid="written_fe01">
    <amr id="written_fe01.1" order="1" />
    <amr id="written_fe01.2" order="2" />
    <amr id="written_fe01.3" order="3" />
    <amr id="written_fe01.4" order="4" />
    <amr id="written_fe01.5" order="5" />
    <amr id="written_fe01.6" order="6" />
    <amr id="written_fe01.7" order="7" />
    <amr id="written_fe01.8" order="8" />
    <amr id="written_fe01.9" order="9" />
    <amr id="written_fe01.10" order="10" />
    <amr id="written_fe01.11" order="11" />
    <amr id="written_fe01.12" order="12" />
    <amr id="written_fe01.13" order="13" />
    <amr id="written_fe01.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe01.1" variable="i" concept="i" />
        <mention id="written_fe01.2" variable="i" concept="i" />
        <mention id="written_fe01.3" variable="i" concept="i" />
        <mention id="written_fe01.4" variable="i" concept="i" />
        <mention id="written_fe01.5" variable="i" concept="i" />
        <mention id="written_fe01.6" variable="i" concept="i" />
        <mention id="written_fe01.7" variable="y" concept="you" />
        <mention id="written_fe01.7" variable="y2" concept="you" />
        <mention id="written_fe01.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe01.1" variable="p" concept="person" />
        <mention id="written_fe01.2" variable="s" concept="she" />
        <mention id="written_fe01.3" variable="s" concept="she" />
        <mention id="written_fe01.3" variable="s3" concept="she" />
        <mention id="written_fe01.5" variable="s" concept="she" />
        <mention id="written_fe01.10" variable="s" concept="she" />
        <mention id="written_fe01.12" variable="w" concept="woman" />
        <mention id="written_fe01.13" variable="s" concept="she" />
        <implicitrole id="written_fe01.13" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_fe01.14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe01.1" variable="k" concept="key" />
        <mention id="written_fe01.6" variable="k" concept="key" />
        <mention id="written_fe01.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe01.1" variable="h3" concept="house" />
        <mention id="written_fe01.2" variable="h" concept="home" />
        <mention id="written_fe01.9" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe01.2" variable="c2" concept="cupboard" />
        <mention id="written_fe01.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe01.2" variable="r" concept="rearrange-01" />
        <implicitrole id="written_fe01.4" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_fe01.5" variable="i2" concept="it" />
        <mention id="written_fe01.8" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe01.4" variable="p" concept="person" />
        <mention id="written_fe01.4" variable="h3" concept="he" />
        <mention id="written_fe01.5" variable="h" concept="he" />
        <mention id="written_fe01.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe01.5" variable="p" concept="person" />
        <mention id="written_fe01.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe01.5" variable="d" concept="die-01" />
        <mention id="written_fe01.10" variable="l" concept="lose-02" />
        <mention id="written_fe01.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe01.7" variable="l" concept="lock" />
        <mention id="written_fe01.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe01.9" variable="i" concept="i" />
        <mention id="written_fe01.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe01.13" variable="a" concept="and" />
        <mention id="written_fe01.14" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
