<document>
  <sentences docid="written_sa09">
    <amr id="written_sa09.1" order="1" />
    <amr id="written_sa09.2" order="2" />
    <amr id="written_sa09.3" order="3" />
    <amr id="written_sa09.4" order="4" />
    <amr id="written_sa09.5" order="5" />
    <amr id="written_sa09.6" order="6" />
    <amr id="written_sa09.7" order="7" />
    <amr id="written_sa09.8" order="8" />
    <amr id="written_sa09.9" order="9" />
    <amr id="written_sa09.10" order="10" />
    <amr id="written_sa09.11" order="11" />
    <amr id="written_sa09.12" order="12" />
    <amr id="written_sa09.13" order="13" />
    <amr id="written_sa09.14" order="14" />
    <amr id="written_sa09.15" order="15" />
    <amr id="written_sa09.16" order="16" />
    <amr id="written_sa09.17" order="17" />
    <amr id="written_sa09.18" order="18" />
    <amr id="written_sa09.19" order="19" />
    <amr id="written_sa09.20" order="20" />
    <amr id="written_sa09.21" order="21" />
    <amr id="written_sa09.22" order="22" />
    <amr id="written_sa09.23" order="23" />
    <amr id="written_sa09.24" order="24" />
    <amr id="written_sa09.25" order="25" />
    <amr id="written_sa09.26" order="26" />
    <amr id="written_sa09.27" order="27" />
    <amr id="written_sa09.28" order="28" />
    <amr id="written_sa09.29" order="29" />
    <amr id="written_sa09.30" order="30" />
    <amr id="written_sa09.31" order="31" />
    <amr id="written_sa09.32" order="32" />
    <amr id="written_sa09.33" order="33" />
    <amr id="written_sa09.34" order="34" />
    <amr id="written_sa09.35" order="35" />
    <amr id="written_sa09.36" order="36" />
    <amr id="written_sa09.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa09.1" variable="b" concept="bear" />
        <mention id="written_sa09.2" variable="h" concept="he" />
        <mention id="written_sa09.3" variable="h" concept="he" />
        <mention id="written_sa09.4" variable="y" concept="you" />
        <mention id="written_sa09.5" variable="i" concept="i" />
        <mention id="written_sa09.6" variable="i" concept="i" />
        <mention id="written_sa09.8" variable="h" concept="he" />
        <mention id="written_sa09.10" variable="h" concept="he" />
        <mention id="written_sa09.11" variable="i" concept="i" />
        <mention id="written_sa09.14" variable="h" concept="he" />
        <mention id="written_sa09.15" variable="h" concept="he" />
        <mention id="written_sa09.16" variable="h" concept="he" />
        <mention id="written_sa09.17" variable="y" concept="you" />
        <mention id="written_sa09.27" variable="h" concept="he" />
        <mention id="written_sa09.30" variable="h" concept="he" />
        <mention id="written_sa09.31" variable="h2" concept="he" />
        <implicitrole id="written_sa09.32" parentvariable="l" parentconcept="laugh-01" argument="ARG2" />
        <mention id="written_sa09.33" variable="f" concept="fellow" />
        <mention id="written_sa09.34" variable="h2" concept="he" />
        <mention id="written_sa09.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa09.1" variable="f" concept="forest" />
        <mention id="written_sa09.3" variable="t" concept="tree" />
        <mention id="written_sa09.6" variable="h" concept="here" />
        <implicitrole id="written_sa09.11" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_sa09.14" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa09.1" variable="c" concept="circus" />
        <implicitrole id="written_sa09.2" parentvariable="d" parentconcept="dismiss-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa09.2" variable="j" concept="jacket" />
        <mention id="written_sa09.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa09.2" variable="b" concept="bicycle" />
        <mention id="written_sa09.10" variable="m" concept="machine" />
        <mention id="written_sa09.36" variable="b2" concept="bicycle" />
        <mention id="written_sa09.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa09.3" variable="m" concept="magpie" />
        <mention id="written_sa09.12" variable="b" concept="bird" />
        <mention id="written_sa09.12" variable="i2" concept="i" />
        <mention id="written_sa09.13" variable="i" concept="i" />
        <mention id="written_sa09.37" variable="m" concept="magpie" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa09.7" variable="b" concept="bear" />
        <mention id="written_sa09.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa09.11" variable="g" concept="go-02" />
        <mention id="written_sa09.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa09.15" variable="s2" concept="she-bear" />
        <mention id="written_sa09.16" variable="s" concept="she" />
        <mention id="written_sa09.17" variable="s" concept="she" />
        <mention id="written_sa09.21" variable="y" concept="you" />
        <mention id="written_sa09.22" variable="s" concept="she" />
        <mention id="written_sa09.24" variable="i" concept="i" />
        <mention id="written_sa09.26" variable="i" concept="i" />
        <mention id="written_sa09.34" variable="p" concept="person" />
        <mention id="written_sa09.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa09.15" variable="c2" concept="cub" />
        <mention id="written_sa09.22" variable="c" concept="cub" />
        <mention id="written_sa09.32" variable="c" concept="cub" />
        <mention id="written_sa09.34" variable="y" concept="you" />
        <implicitrole id="written_sa09.34" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa09.15" variable="s" concept="stream" />
        <implicitrole id="written_sa09.30" parentvariable="f2" parentconcept="fall-07" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa09.16" variable="c" concept="catch-01" />
        <mention id="written_sa09.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa09.16" variable="c2" concept="clap-01" />
        <mention id="written_sa09.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sa09.16" variable="t" concept="trout" />
        <mention id="written_sa09.35" variable="t2" concept="trout" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sa09.19" variable="m" concept="man" />
        <mention id="written_sa09.21" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sa09.28" variable="a" concept="artist" />
        <mention id="written_sa09.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sa09.31" variable="n" concept="noise" />
        <mention id="written_sa09.32" variable="l" concept="laugh-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
