<document>
  <sentences docid="written_sl07">
    <amr id="written_sl07.1" order="1" />
    <amr id="written_sl07.2" order="2" />
    <amr id="written_sl07.3" order="3" />
    <amr id="written_sl07.4" order="4" />
    <amr id="written_sl07.5" order="5" />
    <amr id="written_sl07.6" order="6" />
    <amr id="written_sl07.7" order="7" />
    <amr id="written_sl07.8" order="8" />
    <amr id="written_sl07.9" order="9" />
    <amr id="written_sl07.10" order="10" />
    <amr id="written_sl07.11" order="11" />
    <amr id="written_sl07.12" order="12" />
    <amr id="written_sl07.13" order="13" />
    <amr id="written_sl07.14" order="14" />
    <amr id="written_sl07.15" order="15" />
    <amr id="written_sl07.16" order="16" />
    <amr id="written_sl07.17" order="17" />
    <amr id="written_sl07.18" order="18" />
    <amr id="written_sl07.19" order="19" />
    <amr id="written_sl07.20" order="20" />
    <amr id="written_sl07.21" order="21" />
    <amr id="written_sl07.22" order="22" />
    <amr id="written_sl07.23" order="23" />
    <amr id="written_sl07.24" order="24" />
    <amr id="written_sl07.25" order="25" />
    <amr id="written_sl07.26" order="26" />
    <amr id="written_sl07.27" order="27" />
    <amr id="written_sl07.28" order="28" />
    <amr id="written_sl07.29" order="29" />
    <amr id="written_sl07.30" order="30" />
    <amr id="written_sl07.31" order="31" />
    <amr id="written_sl07.32" order="32" />
    <amr id="written_sl07.33" order="33" />
    <amr id="written_sl07.34" order="34" />
    <amr id="written_sl07.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl07.1" variable="n" concept="nettle" />
        <mention id="written_sl07.2" variable="i" concept="it" />
        <mention id="written_sl07.3" variable="i" concept="it" />
        <mention id="written_sl07.4" variable="i" concept="it" />
        <mention id="written_sl07.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl07.3" variable="p" concept="person" />
        <mention id="written_sl07.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl07.3" variable="s" concept="soil" />
        <mention id="written_sl07.4" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl07.4" variable="m" concept="mark-01" />
        <mention id="written_sl07.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl07.5" variable="a2" concept="antiquary" />
        <mention id="written_sl07.6" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl07.6" variable="i" concept="i" />
        <mention id="written_sl07.16" variable="i" concept="i" />
        <mention id="written_sl07.18" variable="i" concept="i" />
        <mention id="written_sl07.22" variable="i" concept="i" />
        <mention id="written_sl07.25" variable="i" concept="i" />
        <mention id="written_sl07.29" variable="i" concept="i" />
        <mention id="written_sl07.31" variable="i" concept="i" />
        <mention id="written_sl07.33" variable="i" concept="i" />
        <mention id="written_sl07.34" variable="i" concept="i" />
        <mention id="written_sl07.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl07.6" variable="p" concept="person" />
        <mention id="written_sl07.7" variable="h2" concept="he" />
        <mention id="written_sl07.10" variable="d" concept="doctor" />
        <mention id="written_sl07.13" variable="y" concept="you" />
        <mention id="written_sl07.15" variable="y" concept="you" />
        <mention id="written_sl07.16" variable="p" concept="person" />
        <mention id="written_sl07.17" variable="h" concept="he" />
        <mention id="written_sl07.34" variable="d" concept="doctor" />
        <mention id="written_sl07.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl07.6" variable="v" concept="village" />
        <mention id="written_sl07.7" variable="i" concept="it" />
        <implicitrole id="written_sl07.7" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <implicitrole id="written_sl07.18" parentvariable="i2" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="written_sl07.34" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl07.8" variable="w" concept="we" />
        <mention id="written_sl07.9" variable="w" concept="we" />
        <mention id="written_sl07.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl07.8" variable="p" concept="person" />
        <mention id="written_sl07.13" variable="s2" concept="shepherd" />
        <mention id="written_sl07.14" variable="y" concept="you" />
        <mention id="written_sl07.15" variable="i" concept="i" />
        <mention id="written_sl07.16" variable="h3" concept="he" />
        <mention id="written_sl07.35" variable="s" concept="shepherd" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl07.9" variable="s2" concept="square" />
        <mention id="written_sl07.12" variable="t" concept="they" />
        <mention id="written_sl07.13" variable="n" concept="nettle" />
        <implicitrole id="written_sl07.17" parentvariable="s" parentconcept="sting-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl07.13" variable="p" concept="possible-01" />
        <mention id="written_sl07.14" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl07.15" variable="a" concept="ask-02" />
        <mention id="written_sl07.16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl07.18" variable="p3" concept="person" />
        <mention id="written_sl07.19" variable="s2" concept="she" />
        <mention id="written_sl07.20" variable="s" concept="she" />
        <mention id="written_sl07.21" variable="s" concept="she" />
        <mention id="written_sl07.23" variable="s" concept="she" />
        <mention id="written_sl07.24" variable="s" concept="she" />
        <mention id="written_sl07.25" variable="s" concept="she" />
        <mention id="written_sl07.26" variable="s2" concept="she" />
        <mention id="written_sl07.31" variable="p2" concept="person" />
        <mention id="written_sl07.32" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl07.21" variable="k" concept="kiss-01" />
        <mention id="written_sl07.21" variable="o" concept="operation" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl07.22" variable="p2" concept="person" />
        <mention id="written_sl07.23" variable="h2" concept="he" />
        <mention id="written_sl07.24" variable="h" concept="he" />
        <mention id="written_sl07.26" variable="h" concept="he" />
        <mention id="written_sl07.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl07.23" variable="h" concept="house" />
        <mention id="written_sl07.24" variable="t" concept="there" />
        <implicitrole id="written_sl07.24" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sl07.26" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl07.24" variable="r" concept="remain-01" />
        <implicitrole id="written_sl07.27" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl07.25" variable="p" concept="person" />
        <mention id="written_sl07.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl07.26" variable="a" concept="and" />
        <mention id="written_sl07.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sl07.27" variable="w" concept="we" />
        <mention id="written_sl07.31" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sl07.28" variable="s" concept="say-01" />
        <mention id="written_sl07.29" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sl07.28" variable="g" concept="grasp-01" />
        <implicitrole id="written_sl07.29" parentvariable="t3" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sl07.30" variable="b" concept="butterfly" />
        <mention id="written_sl07.31" variable="b" concept="butterfly" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sl07.31" variable="l" concept="letter" />
        <mention id="written_sl07.33" variable="t2" concept="they" />
        <mention id="written_sl07.33" variable="b" concept="bundle" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sl07.31" variable="p" concept="person" />
        <mention id="written_sl07.32" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
