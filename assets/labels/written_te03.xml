<document>
  <sentences docid="written_te03">
    <amr id="written_te03.1" order="1" />
    <amr id="written_te03.2" order="2" />
    <amr id="written_te03.3" order="3" />
    <amr id="written_te03.4" order="4" />
    <amr id="written_te03.5" order="5" />
    <amr id="written_te03.6" order="6" />
    <amr id="written_te03.7" order="7" />
    <amr id="written_te03.8" order="8" />
    <amr id="written_te03.9" order="9" />
    <amr id="written_te03.10" order="10" />
    <amr id="written_te03.11" order="11" />
    <amr id="written_te03.12" order="12" />
    <amr id="written_te03.13" order="13" />
    <amr id="written_te03.14" order="14" />
    <amr id="written_te03.15" order="15" />
    <amr id="written_te03.16" order="16" />
    <amr id="written_te03.17" order="17" />
    <amr id="written_te03.18" order="18" />
    <amr id="written_te03.19" order="19" />
    <amr id="written_te03.20" order="20" />
    <amr id="written_te03.21" order="21" />
    <amr id="written_te03.22" order="22" />
    <amr id="written_te03.23" order="23" />
    <amr id="written_te03.24" order="24" />
    <amr id="written_te03.25" order="25" />
    <amr id="written_te03.26" order="26" />
    <amr id="written_te03.27" order="27" />
    <amr id="written_te03.28" order="28" />
    <amr id="written_te03.29" order="29" />
    <amr id="written_te03.30" order="30" />
    <amr id="written_te03.31" order="31" />
    <amr id="written_te03.32" order="32" />
    <amr id="written_te03.33" order="33" />
    <amr id="written_te03.34" order="34" />
    <amr id="written_te03.35" order="35" />
    <amr id="written_te03.36" order="36" />
    <amr id="written_te03.37" order="37" />
    <amr id="written_te03.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te03.1" variable="c" concept="city" />
        <mention id="written_te03.2" variable="t" concept="there" />
        <mention id="written_te03.2" variable="p" concept="place" />
        <implicitrole id="written_te03.3" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_te03.14" variable="p" concept="port" />
        <mention id="written_te03.18" variable="h" concept="here" />
        <implicitrole id="written_te03.21" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te03.2" variable="i" concept="i" />
        <mention id="written_te03.7" variable="i" concept="i" />
        <mention id="written_te03.8" variable="i" concept="i" />
        <mention id="written_te03.9" variable="y" concept="you" />
        <mention id="written_te03.12" variable="i" concept="i" />
        <mention id="written_te03.15" variable="i" concept="i" />
        <mention id="written_te03.17" variable="i2" concept="i" />
        <mention id="written_te03.19" variable="y" concept="you" />
        <mention id="written_te03.20" variable="i" concept="i" />
        <implicitrole id="written_te03.20" parentvariable="s" parentconcept="show-01" argument="ARG2" />
        <mention id="written_te03.22" variable="i" concept="i" />
        <mention id="written_te03.24" variable="i" concept="i" />
        <mention id="written_te03.26" variable="i" concept="i" />
        <mention id="written_te03.30" variable="i" concept="i" />
        <mention id="written_te03.33" variable="i" concept="i" />
        <mention id="written_te03.36" variable="i" concept="i" />
        <mention id="written_te03.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te03.3" variable="f" concept="fish" />
        <mention id="written_te03.21" variable="f" concept="fish" />
        <mention id="written_te03.34" variable="t" concept="they" />
        <mention id="written_te03.38" variable="h2" concept="herring" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te03.4" variable="b" concept="boat" />
        <mention id="written_te03.25" variable="f" concept="fleet" />
        <implicitrole id="written_te03.31" parentvariable="c2" parentconcept="catch-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te03.4" variable="h2" concept="harbour" />
        <mention id="written_te03.24" variable="b" concept="basin" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te03.4" variable="d" concept="dog" />
        <mention id="written_te03.24" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te03.5" variable="g" concept="girl" />
        <mention id="written_te03.6" variable="t" concept="they" />
        <mention id="written_te03.6" variable="t2" concept="they" />
        <mention id="written_te03.27" variable="p" concept="person" />
        <mention id="written_te03.28" variable="t2" concept="they" />
        <mention id="written_te03.28" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te03.7" variable="p" concept="person" />
        <mention id="written_te03.8" variable="s" concept="she" />
        <mention id="written_te03.11" variable="i" concept="i" />
        <mention id="written_te03.12" variable="s" concept="she" />
        <mention id="written_te03.22" variable="p" concept="person" />
        <mention id="written_te03.33" variable="w2" concept="widow" />
        <mention id="written_te03.34" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te03.7" variable="w2" concept="whistle-01" />
        <implicitrole id="written_te03.8" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te03.9" variable="a" concept="and" />
        <mention id="written_te03.10" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te03.10" variable="g" concept="gentleman" />
        <mention id="written_te03.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te03.10" variable="g2" concept="go-02" />
        <mention id="written_te03.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te03.12" variable="h" concept="herring" />
        <mention id="written_te03.13" variable="i" concept="it" />
        <implicitrole id="written_te03.13" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <implicitrole id="written_te03.14" parentvariable="m" parentconcept="movement-07" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te03.14" variable="n" concept="naturalist" />
        <mention id="written_te03.15" variable="h" concept="he" />
        <mention id="written_te03.16" variable="h" concept="he" />
        <mention id="written_te03.17" variable="h" concept="he" />
        <mention id="written_te03.20" variable="h" concept="he" />
        <mention id="written_te03.36" variable="n" concept="naturalist" />
        <mention id="written_te03.37" variable="h2" concept="he" />
        <mention id="written_te03.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te03.15" variable="h2" concept="hut" />
        <mention id="written_te03.16" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te03.18" variable="p" concept="person" />
        <implicitrole id="written_te03.18" parentvariable="d" parentconcept="do-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te03.19" variable="u" concept="umbrella" />
        <mention id="written_te03.20" variable="o" concept="object" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te03.19" variable="t" concept="table" />
        <implicitrole id="written_te03.20" parentvariable="w" parentconcept="withdraw-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te03.20" variable="c" concept="chart" />
        <mention id="written_te03.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te03.21" variable="p" concept="possible-01" />
        <mention id="written_te03.37" variable="t2" concept="thing" />
        <mention id="written_te03.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te03.23" variable="s2" concept="sea" />
        <mention id="written_te03.34" variable="s3" concept="sea" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te03.32" variable="c" concept="cargo" />
        <implicitrole id="written_te03.32" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_te03.33" parentvariable="w" parentconcept="waste-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te03.32" variable="t" concept="tip-01" />
        <mention id="written_te03.33" variable="w" concept="waste-01" />
        <mention id="written_te03.34" variable="t2" concept="that" />
        <mention id="written_te03.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
