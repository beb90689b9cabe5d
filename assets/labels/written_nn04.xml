<document>
  <sentences docid="written_nn04">
    <amr id="written_nn04.1" order="1" />
    <amr id="written_nn04.2" order="2" />
    <amr id="written_nn04.3" order="3" />
    <amr id="written_nn04.4" order="4" />
    <amr id="written_nn04.5" order="5" />
    <amr id="written_nn04.6" order="6" />
    <amr id="written_nn04.7" order="7" />
    <amr id="written_nn04.8" order="8" />
    <amr id="written_nn04.9" order="9" />
    <amr id="written_nn04.10" order="10" />
    <amr id="written_nn04.11" order="11" />
    <amr id="written_nn04.12" order="12" />
    <amr id="written_nn04.13" order="13" />
    <amr id="written_nn04.14" order="14" />
    <amr id="written_nn04.15" order="15" />
    <amr id="written_nn04.16" order="16" />
    <amr id="written_nn04.17" order="17" />
    <amr id="written_nn04.18" order="18" />
    <amr id="written_nn04.19" order="19" />
    <amr id="written_nn04.20" order="20" />
    <amr id="written_nn04.21" order="21" />
    <amr id="written_nn04.22" order="22" />
    <amr id="written_nn04.23" order="23" />
    <amr id="written_nn04.24" order="24" />
    <amr id="written_nn04.25" order="25" />
    <amr id="written_nn04.26" order="26" />
    <amr id="written_nn04.27" order="27" />
    <amr id="written_nn04.28" order="28" />
    <amr id="written_nn04.29" order="29" />
    <amr id="written_nn04.30" order="30" />
    <amr id="written_nn04.31" order="31" />
    <amr id="written_nn04.32" order="32" />
    <amr id="written_nn04.33" order="33" />
    <amr id="written_nn04.34" order="34" />
    <amr id="written_nn04.35" order="35" />
    <amr id="written_nn04.36" order="36" />
    <amr id="written_nn04.37" order="37" />
    <amr id="written_nn04.38" order="38" />
    <amr id="written_nn04.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn04.1" variable="i" concept="i" />
        <mention id="written_nn04.2" variable="i" concept="i" />
        <mention id="written_nn04.4" variable="i2" concept="i" />
        <mention id="written_nn04.6" variable="i" concept="i" />
        <mention id="written_nn04.8" variable="i" concept="i" />
        <mention id="written_nn04.9" variable="i" concept="i" />
        <mention id="written_nn04.10" variable="i" concept="i" />
        <implicitrole id="written_nn04.10" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn04.11" variable="i" concept="i" />
        <mention id="written_nn04.12" variable="i" concept="i" />
        <mention id="written_nn04.13" variable="i" concept="i" />
        <implicitrole id="written_nn04.13" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn04.15" variable="i" concept="i" />
        <mention id="written_nn04.17" variable="i" concept="i" />
        <mention id="written_nn04.18" variable="i" concept="i" />
        <mention id="written_nn04.19" variable="i" concept="i" />
        <mention id="written_nn04.19" variable="i2" concept="i" />
        <mention id="written_nn04.20" variable="y" concept="you" />
        <mention id="written_nn04.21" variable="i" concept="i" />
        <mention id="written_nn04.22" variable="i" concept="i" />
        <mention id="written_nn04.23" variable="i" concept="i" />
        <mention id="written_nn04.25" variable="i" concept="i" />
        <mention id="written_nn04.26" variable="i" concept="i" />
        <mention id="written_nn04.27" variable="i" concept="i" />
        <implicitrole id="written_nn04.27" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="written_nn04.29" variable="i" concept="i" />
        <mention id="written_nn04.30" variable="i" concept="i" />
        <mention id="written_nn04.31" variable="i" concept="i" />
        <mention id="written_nn04.32" variable="i" concept="i" />
        <implicitrole id="written_nn04.32" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn04.33" variable="i" concept="i" />
        <mention id="written_nn04.36" variable="i3" concept="i" />
        <mention id="written_nn04.37" variable="i" concept="i" />
        <mention id="written_nn04.38" variable="i" concept="i" />
        <mention id="written_nn04.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn04.1" variable="c" concept="class" />
        <mention id="written_nn04.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn04.2" variable="p" concept="person" />
        <mention id="written_nn04.26" variable="p" concept="person" />
        <mention id="written_nn04.27" variable="s" concept="she" />
        <implicitrole id="written_nn04.27" parentvariable="t2" parentconcept="talk-01" argument="ARG2" />
        <mention id="written_nn04.28" variable="s2" concept="she" />
        <mention id="written_nn04.29" variable="s" concept="she" />
        <mention id="written_nn04.31" variable="s2" concept="she" />
        <mention id="written_nn04.32" variable="s" concept="she" />
        <mention id="written_nn04.33" variable="s2" concept="she" />
        <mention id="written_nn04.34" variable="s" concept="she" />
        <mention id="written_nn04.35" variable="s2" concept="she" />
        <mention id="written_nn04.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn04.3" variable="c" concept="child" />
        <mention id="written_nn04.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn04.4" variable="g" concept="girl" />
        <mention id="written_nn04.4" variable="b" concept="boy" />
        <mention id="written_nn04.5" variable="s" concept="she" />
        <mention id="written_nn04.19" variable="p3" concept="person" />
        <mention id="written_nn04.20" variable="s2" concept="she" />
        <mention id="written_nn04.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn04.6" variable="p" concept="person" />
        <mention id="written_nn04.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn04.6" variable="d" concept="drown-01" />
        <mention id="written_nn04.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn04.7" variable="p" concept="pond" />
        <mention id="written_nn04.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn04.9" variable="c2" concept="condition" />
        <mention id="written_nn04.10" variable="c" concept="condition" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn04.13" variable="p" concept="person" />
        <mention id="written_nn04.14" variable="s" concept="she" />
        <implicitrole id="written_nn04.15" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn04.13" variable="b" concept="baby" />
        <mention id="written_nn04.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn04.14" variable="c" concept="canal" />
        <implicitrole id="written_nn04.15" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_nn04.38" variable="c" concept="canal" />
        <implicitrole id="written_nn04.38" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn04.16" variable="p" concept="person" />
        <mention id="written_nn04.16" variable="m" concept="man" />
        <mention id="written_nn04.17" variable="h" concept="he" />
        <mention id="written_nn04.22" variable="p" concept="person" />
        <mention id="written_nn04.23" variable="h" concept="he" />
        <mention id="written_nn04.24" variable="h" concept="he" />
        <mention id="written_nn04.37" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn04.18" variable="p" concept="put-01" />
        <mention id="written_nn04.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn04.23" variable="l2" concept="let-01" />
        <mention id="written_nn04.24" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn04.26" variable="t2" concept="this" />
        <implicitrole id="written_nn04.31" parentvariable="t3" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_nn04.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn04.27" variable="h" concept="home" />
        <implicitrole id="written_nn04.27" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nn04.33" variable="t" concept="thing" />
        <mention id="written_nn04.33" variable="t3" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
