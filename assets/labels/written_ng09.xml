<document>
  <sentences docid="written_ng09">
    <amr id="written_ng09.1" order="1" />
    <amr id="written_ng09.2" order="2" />
    <amr id="written_ng09.3" order="3" />
    <amr id="written_ng09.4" order="4" />
    <amr id="written_ng09.5" order="5" />
    <amr id="written_ng09.6" order="6" />
    <amr id="written_ng09.7" order="7" />
    <amr id="written_ng09.8" order="8" />
    <amr id="written_ng09.9" order="9" />
    <amr id="written_ng09.10" order="10" />
    <amr id="written_ng09.11" order="11" />
    <amr id="written_ng09.12" order="12" />
    <amr id="written_ng09.13" order="13" />
    <amr id="written_ng09.14" order="14" />
    <amr id="written_ng09.15" order="15" />
    <amr id="written_ng09.16" order="16" />
    <amr id="written_ng09.17" order="17" />
    <amr id="written_ng09.18" order="18" />
    <amr id="written_ng09.19" order="19" />
    <amr id="written_ng09.20" order="20" />
    <amr id="written_ng09.21" order="21" />
    <amr id="written_ng09.22" order="22" />
    <amr id="written_ng09.23" order="23" />
    <amr id="written_ng09.24" order="24" />
    <amr id="written_ng09.25" order="25" />
    <amr id="written_ng09.26" order="26" />
    <amr id="written_ng09.27" order="27" />
    <amr id="written_ng09.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng09.1" variable="p" concept="person" />
        <mention id="written_ng09.2" variable="s" concept="she" />
        <implicitrole id="written_ng09.2" parentvariable="w2" parentconcept="wake-01" argument="ARG0" />
        <implicitrole id="written_ng09.3" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ng09.9" variable="i" concept="i" />
        <mention id="written_ng09.10" variable="s" concept="she" />
        <mention id="written_ng09.11" variable="s" concept="she" />
        <mention id="written_ng09.12" variable="s" concept="she" />
        <implicitrole id="written_ng09.12" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_ng09.15" variable="p" concept="person" />
        <implicitrole id="written_ng09.17" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ng09.18" variable="s" concept="she" />
        <mention id="written_ng09.21" variable="i" concept="i" />
        <mention id="written_ng09.25" variable="p2" concept="person" />
        <mention id="written_ng09.26" variable="s" concept="she" />
        <mention id="written_ng09.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng09.1" variable="b" concept="boy" />
        <mention id="written_ng09.2" variable="h" concept="he" />
        <mention id="written_ng09.3" variable="p" concept="person" />
        <mention id="written_ng09.5" variable="y" concept="you" />
        <mention id="written_ng09.6" variable="b" concept="boy" />
        <mention id="written_ng09.7" variable="h2" concept="he" />
        <mention id="written_ng09.9" variable="y" concept="you" />
        <mention id="written_ng09.10" variable="h" concept="he" />
        <mention id="written_ng09.11" variable="h" concept="he" />
        <mention id="written_ng09.18" variable="p" concept="person" />
        <mention id="written_ng09.19" variable="y" concept="you" />
        <mention id="written_ng09.20" variable="h" concept="he" />
        <mention id="written_ng09.21" variable="y2" concept="you" />
        <mention id="written_ng09.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng09.1" variable="s3" concept="shotgun" />
        <mention id="written_ng09.2" variable="g" concept="gun" />
        <implicitrole id="written_ng09.5" parentvariable="c2" parentconcept="clean-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng09.1" variable="c" concept="church" />
        <mention id="written_ng09.25" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng09.4" variable="h" concept="he" />
        <mention id="written_ng09.5" variable="p" concept="person" />
        <mention id="written_ng09.8" variable="h" concept="he" />
        <mention id="written_ng09.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng09.5" variable="t" concept="tell-01" />
        <mention id="written_ng09.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng09.5" variable="d" concept="do-02" />
        <mention id="written_ng09.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng09.5" variable="i" concept="it" />
        <mention id="written_ng09.9" variable="s" concept="shot-11" />
        <implicitrole id="written_ng09.9" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
        <mention id="written_ng09.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng09.7" variable="p" concept="person" />
        <mention id="written_ng09.13" variable="p2" concept="person" />
        <mention id="written_ng09.14" variable="s" concept="she" />
        <mention id="written_ng09.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng09.12" variable="p" concept="person" />
        <mention id="written_ng09.13" variable="p" concept="person" />
        <mention id="written_ng09.15" variable="y" concept="you" />
        <mention id="written_ng09.17" variable="p2" concept="person" />
        <implicitrole id="written_ng09.18" parentvariable="h" parentconcept="hang-up-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng09.15" variable="g" concept="girl" />
        <mention id="written_ng09.19" variable="s" concept="she" />
        <mention id="written_ng09.22" variable="s" concept="she" />
        <implicitrole id="written_ng09.23" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_ng09.26" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng09.16" variable="p" concept="person" />
        <mention id="written_ng09.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng09.19" variable="a" concept="amr-unknown" />
        <implicitrole id="written_ng09.21" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ng09.24" variable="b" concept="baptistery" />
        <mention id="written_ng09.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ng09.27" variable="p" concept="pastor" />
        <mention id="written_ng09.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ng09.27" variable="t" concept="they" />
        <implicitrole id="written_ng09.27" parentvariable="g" parentconcept="greet-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
