<document>
  <sentences docid="written_nd10">
    <amr id="written_nd10.1" order="1" />
    <amr id="written_nd10.2" order="2" />
    <amr id="written_nd10.3" order="3" />
    <amr id="written_nd10.4" order="4" />
    <amr id="written_nd10.5" order="5" />
    <amr id="written_nd10.6" order="6" />
    <amr id="written_nd10.7" order="7" />
    <amr id="written_nd10.8" order="8" />
    <amr id="written_nd10.9" order="9" />
    <amr id="written_nd10.10" order="10" />
    <amr id="written_nd10.11" order="11" />
    <amr id="written_nd10.12" order="12" />
    <amr id="written_nd10.13" order="13" />
    <amr id="written_nd10.14" order="14" />
    <amr id="written_nd10.15" order="15" />
    <amr id="written_nd10.16" order="16" />
    <amr id="written_nd10.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd10.1" variable="y" concept="you" />
        <implicitrole id="written_nd10.1" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nd10.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd10.1" variable="i" concept="i" />
        <implicitrole id="written_nd10.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nd10.3" variable="i2" concept="i" />
        <mention id="written_nd10.5" variable="i" concept="i" />
        <mention id="written_nd10.6" variable="i" concept="i" />
        <mention id="written_nd10.8" variable="i" concept="i" />
        <mention id="written_nd10.9" variable="i" concept="i" />
        <mention id="written_nd10.10" variable="i3" concept="i" />
        <mention id="written_nd10.12" variable="i" concept="i" />
        <mention id="written_nd10.13" variable="i" concept="i" />
        <mention id="written_nd10.15" variable="i" concept="i" />
        <mention id="written_nd10.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd10.1" variable="g" concept="goal" />
        <mention id="written_nd10.10" variable="i" concept="it" />
        <mention id="written_nd10.10" variable="i2" concept="it" />
        <mention id="written_nd10.12" variable="i2" concept="it" />
        <implicitrole id="written_nd10.16" parentvariable="a2" parentconcept="assist-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd10.2" variable="w3" concept="we" />
        <mention id="written_nd10.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd10.3" variable="p" concept="person" />
        <mention id="written_nd10.4" variable="s2" concept="she" />
        <mention id="written_nd10.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd10.3" variable="i" concept="it" />
        <mention id="written_nd10.4" variable="i" concept="it" />
        <mention id="written_nd10.4" variable="b" concept="ball" />
        <mention id="written_nd10.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd10.3" variable="p3" concept="person" />
        <mention id="written_nd10.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd10.6" variable="d" concept="defend-01" />
        <mention id="written_nd10.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd10.6" variable="h" concept="hold-01" />
        <mention id="written_nd10.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd10.6" variable="s" concept="shirt" />
        <mention id="written_nd10.15" variable="s" concept="shirt" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd10.10" variable="c" concept="coach" />
        <mention id="written_nd10.11" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd10.12" variable="p" concept="person" />
        <mention id="written_nd10.13" variable="h" concept="he" />
        <mention id="written_nd10.14" variable="h" concept="he" />
        <mention id="written_nd10.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd10.12" variable="m" concept="miss-02" />
        <mention id="written_nd10.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd10.17" variable="f" concept="final" />
        <implicitrole id="written_nd10.17" parentvariable="p" parentconcept="play-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
