<document>
  <sentences docid="written_nd20">
    <amr id="written_nd20.1" order="1" />
    <amr id="written_nd20.2" order="2" />
    <amr id="written_nd20.3" order="3" />
    <amr id="written_nd20.4" order="4" />
    <amr id="written_nd20.5" order="5" />
    <amr id="written_nd20.6" order="6" />
    <amr id="written_nd20.7" order="7" />
    <amr id="written_nd20.8" order="8" />
    <amr id="written_nd20.9" order="9" />
    <amr id="written_nd20.10" order="10" />
    <amr id="written_nd20.11" order="11" />
    <amr id="written_nd20.12" order="12" />
    <amr id="written_nd20.13" order="13" />
    <amr id="written_nd20.14" order="14" />
    <amr id="written_nd20.15" order="15" />
    <amr id="written_nd20.16" order="16" />
    <amr id="written_nd20.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd20.1" variable="p" concept="piece" />
        <mention id="written_nd20.2" variable="f" concept="fragment" />
        <mention id="written_nd20.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd20.1" variable="v2" concept="virus" />
        <mention id="written_nd20.8" variable="v" concept="virus" />
        <implicitrole id="written_nd20.8" parentvariable="r3" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd20.2" variable="c" concept="cell" />
        <mention id="written_nd20.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd20.2" variable="n" concept="node" />
        <mention id="written_nd20.3" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd20.3" variable="c" concept="cell" />
        <mention id="written_nd20.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd20.5" variable="p" concept="person" />
        <mention id="written_nd20.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd20.5" variable="a" concept="and" />
        <mention id="written_nd20.6" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd20.7" variable="s2" concept="some" />
        <mention id="written_nd20.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd20.9" variable="p" concept="patient" />
        <mention id="written_nd20.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd20.9" variable="i" concept="i" />
        <mention id="written_nd20.12" variable="i" concept="i" />
        <mention id="written_nd20.14" variable="i" concept="i" />
        <mention id="written_nd20.15" variable="i" concept="i" />
        <mention id="written_nd20.16" variable="i" concept="i" />
        <mention id="written_nd20.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd20.9" variable="s" concept="shoot-02" />
        <mention id="written_nd20.10" variable="i" concept="it" />
        <mention id="written_nd20.10" variable="i2" concept="it" />
        <mention id="written_nd20.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd20.12" variable="g" concept="gentleman" />
        <mention id="written_nd20.13" variable="h2" concept="he" />
        <mention id="written_nd20.14" variable="h" concept="he" />
        <mention id="written_nd20.15" variable="h" concept="he" />
        <mention id="written_nd20.16" variable="h" concept="he" />
        <implicitrole id="written_nd20.16" parentvariable="i3" parentconcept="inject-01" argument="ARG2" />
        <mention id="written_nd20.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd20.13" variable="p" concept="person" />
        <mention id="written_nd20.17" variable="b2" concept="baby" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd20.13" variable="v" concept="vaccinate-01" />
        <mention id="written_nd20.16" variable="i3" concept="inject-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd20.15" variable="f" concept="fever" />
        <mention id="written_nd20.16" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
