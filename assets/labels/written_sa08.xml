<document>
  <sentences docid="written_sa08">
    <amr id="written_sa08.1" order="1" />
    <amr id="written_sa08.2" order="2" />
    <amr id="written_sa08.3" order="3" />
    <amr id="written_sa08.4" order="4" />
    <amr id="written_sa08.5" order="5" />
    <amr id="written_sa08.6" order="6" />
    <amr id="written_sa08.7" order="7" />
    <amr id="written_sa08.8" order="8" />
    <amr id="written_sa08.9" order="9" />
    <amr id="written_sa08.10" order="10" />
    <amr id="written_sa08.11" order="11" />
    <amr id="written_sa08.12" order="12" />
    <amr id="written_sa08.13" order="13" />
    <amr id="written_sa08.14" order="14" />
    <amr id="written_sa08.15" order="15" />
    <amr id="written_sa08.16" order="16" />
    <amr id="written_sa08.17" order="17" />
    <amr id="written_sa08.18" order="18" />
    <amr id="written_sa08.19" order="19" />
    <amr id="written_sa08.20" order="20" />
    <amr id="written_sa08.21" order="21" />
    <amr id="written_sa08.22" order="22" />
    <amr id="written_sa08.23" order="23" />
    <amr id="written_sa08.24" order="24" />
    <amr id="written_sa08.25" order="25" />
    <amr id="written_sa08.26" order="26" />
    <amr id="written_sa08.27" order="27" />
    <amr id="written_sa08.28" order="28" />
    <amr id="written_sa08.29" order="29" />
    <amr id="written_sa08.30" order="30" />
    <amr id="written_sa08.31" order="31" />
    <amr id="written_sa08.32" order="32" />
    <amr id="written_sa08.33" order="33" />
    <amr id="written_sa08.34" order="34" />
    <amr id="written_sa08.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa08.1" variable="m" concept="man" />
        <mention id="written_sa08.1" variable="f" concept="fisherman" />
        <mention id="written_sa08.2" variable="y" concept="you" />
        <mention id="written_sa08.7" variable="h" concept="he" />
        <mention id="written_sa08.8" variable="h" concept="he" />
        <mention id="written_sa08.9" variable="h3" concept="he" />
        <mention id="written_sa08.10" variable="h2" concept="he" />
        <mention id="written_sa08.12" variable="y" concept="you" />
        <mention id="written_sa08.15" variable="h" concept="he" />
        <mention id="written_sa08.28" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa08.1" variable="m2" concept="mirror" />
        <mention id="written_sa08.2" variable="m" concept="mirror" />
        <mention id="written_sa08.2" variable="i" concept="i" />
        <mention id="written_sa08.3" variable="i" concept="i" />
        <mention id="written_sa08.4" variable="y" concept="you" />
        <mention id="written_sa08.5" variable="i" concept="i" />
        <implicitrole id="written_sa08.7" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_sa08.10" variable="g" concept="glass" />
        <mention id="written_sa08.11" variable="i" concept="it" />
        <mention id="written_sa08.19" variable="m" concept="mirror" />
        <mention id="written_sa08.20" variable="i" concept="it" />
        <mention id="written_sa08.20" variable="i2" concept="i" />
        <mention id="written_sa08.23" variable="y" concept="you" />
        <implicitrole id="written_sa08.26" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
        <mention id="written_sa08.29" variable="g" concept="glass" />
        <mention id="written_sa08.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa08.5" variable="s" concept="show-01" />
        <mention id="written_sa08.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa08.8" variable="p" concept="person" />
        <mention id="written_sa08.9" variable="s" concept="she" />
        <mention id="written_sa08.10" variable="s" concept="she" />
        <mention id="written_sa08.12" variable="s2" concept="she" />
        <mention id="written_sa08.17" variable="p" concept="person" />
        <mention id="written_sa08.20" variable="s" concept="she" />
        <mention id="written_sa08.25" variable="p" concept="person" />
        <mention id="written_sa08.26" variable="s" concept="she" />
        <mention id="written_sa08.27" variable="s" concept="she" />
        <mention id="written_sa08.28" variable="s" concept="she" />
        <mention id="written_sa08.28" variable="s3" concept="she" />
        <mention id="written_sa08.30" variable="s" concept="she" />
        <mention id="written_sa08.31" variable="y" concept="you" />
        <mention id="written_sa08.32" variable="y" concept="you" />
        <mention id="written_sa08.35" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa08.8" variable="h3" concept="home" />
        <mention id="written_sa08.15" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa08.10" variable="d" concept="door" />
        <mention id="written_sa08.17" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa08.13" variable="h" concept="herring" />
        <mention id="written_sa08.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa08.13" variable="c2" concept="come-01" />
        <mention id="written_sa08.14" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa08.16" variable="a" concept="and" />
        <mention id="written_sa08.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa08.17" variable="v" concept="village" />
        <mention id="written_sa08.20" variable="t2" concept="they" />
        <mention id="written_sa08.21" variable="t" concept="they" />
        <mention id="written_sa08.22" variable="t" concept="they" />
        <mention id="written_sa08.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa08.27" variable="o" concept="one" />
        <mention id="written_sa08.30" variable="i" concept="it" />
        <mention id="written_sa08.31" variable="i" concept="it" />
        <mention id="written_sa08.32" variable="i" concept="it" />
        <mention id="written_sa08.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa08.32" variable="c" concept="cost-01" />
        <mention id="written_sa08.33" variable="d" concept="do-02" />
        <implicitrole id="written_sa08.34" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
