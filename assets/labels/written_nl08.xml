<document>
  <sentences docid="written_nl08">
    <amr id="written_nl08.1" order="1" />
    <amr id="written_nl08.2" order="2" />
    <amr id="written_nl08.3" order="3" />
    <amr id="written_nl08.4" order="4" />
    <amr id="written_nl08.5" order="5" />
    <amr id="written_nl08.6" order="6" />
    <amr id="written_nl08.7" order="7" />
    <amr id="written_nl08.8" order="8" />
    <amr id="written_nl08.9" order="9" />
    <amr id="written_nl08.10" order="10" />
    <amr id="written_nl08.11" order="11" />
    <amr id="written_nl08.12" order="12" />
    <amr id="written_nl08.13" order="13" />
    <amr id="written_nl08.14" order="14" />
    <amr id="written_nl08.15" order="15" />
    <amr id="written_nl08.16" order="16" />
    <amr id="written_nl08.17" order="17" />
    <amr id="written_nl08.18" order="18" />
    <amr id="written_nl08.19" order="19" />
    <amr id="written_nl08.20" order="20" />
    <amr id="written_nl08.21" order="21" />
    <amr id="written_nl08.22" order="22" />
    <amr id="written_nl08.23" order="23" />
    <amr id="written_nl08.24" order="24" />
    <amr id="written_nl08.25" order="25" />
    <amr id="written_nl08.26" order="26" />
    <amr id="written_nl08.27" order="27" />
    <amr id="written_nl08.28" order="28" />
    <amr id="written_nl08.29" order="29" />
    <amr id="written_nl08.30" order="30" />
    <amr id="written_nl08.31" order="31" />
    <amr id="written_nl08.32" order="32" />
    <amr id="written_nl08.33" order="33" />
    <amr id="written_nl08.34" order="34" />
    <amr id="written_nl08.35" order="35" />
    <amr id="written_nl08.36" order="36" />
    <amr id="written_nl08.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl08.1" variable="w2" concept="we" />
        <mention id="written_nl08.3" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl08.2" variable="i" concept="i" />
        <mention id="written_nl08.3" variable="p" concept="person" />
        <mention id="written_nl08.3" variable="y" concept="you" />
        <mention id="written_nl08.4" variable="i" concept="i" />
        <implicitrole id="written_nl08.5" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <mention id="written_nl08.7" variable="i" concept="i" />
        <mention id="written_nl08.9" variable="i" concept="i" />
        <mention id="written_nl08.13" variable="i" concept="i" />
        <mention id="written_nl08.13" variable="y" concept="you" />
        <implicitrole id="written_nl08.13" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nl08.15" variable="i" concept="i" />
        <mention id="written_nl08.20" variable="i" concept="i" />
        <mention id="written_nl08.21" variable="y" concept="you" />
        <implicitrole id="written_nl08.21" parentvariable="k" parentconcept="know-02" argument="ARG1" />
        <mention id="written_nl08.23" variable="i" concept="i" />
        <implicitrole id="written_nl08.23" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nl08.27" variable="i" concept="i" />
        <mention id="written_nl08.28" variable="i" concept="i" />
        <mention id="written_nl08.28" variable="y" concept="you" />
        <mention id="written_nl08.30" variable="i" concept="i" />
        <mention id="written_nl08.31" variable="y" concept="you" />
        <mention id="written_nl08.32" variable="i" concept="i" />
        <mention id="written_nl08.34" variable="i" concept="i" />
        <implicitrole id="written_nl08.34" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_nl08.35" variable="y" concept="you" />
        <mention id="written_nl08.36" variable="i3" concept="i" />
        <mention id="written_nl08.37" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl08.2" variable="t" concept="truck" />
        <mention id="written_nl08.3" variable="t" concept="truck" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl08.4" variable="k" concept="kitchen" />
        <implicitrole id="written_nl08.4" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_nl08.7" variable="p" concept="place" />
        <mention id="written_nl08.8" variable="i" concept="it" />
        <mention id="written_nl08.10" variable="i" concept="it" />
        <mention id="written_nl08.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl08.4" variable="s" concept="sell-01" />
        <mention id="written_nl08.8" variable="s" concept="sell-01" />
        <mention id="written_nl08.10" variable="b" concept="buy-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl08.4" variable="p" concept="person" />
        <mention id="written_nl08.11" variable="i" concept="it" />
        <mention id="written_nl08.11" variable="s2" concept="she" />
        <mention id="written_nl08.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_nl08.4" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_nl08.7" variable="p2" concept="person" />
        <mention id="written_nl08.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl08.5" variable="i" concept="i" />
        <mention id="written_nl08.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl08.6" variable="c2" concept="city" />
        <implicitrole id="written_nl08.6" parentvariable="p2" parentconcept="pull-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl08.7" variable="r" concept="raise-01" />
        <implicitrole id="written_nl08.8" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl08.8" variable="c" concept="cause-01" />
        <mention id="written_nl08.9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl08.9" variable="p" concept="person" />
        <mention id="written_nl08.17" variable="i" concept="i" />
        <mention id="written_nl08.19" variable="i" concept="i" />
        <mention id="written_nl08.22" variable="s" concept="she" />
        <mention id="written_nl08.36" variable="p3" concept="person" />
        <mention id="written_nl08.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl08.11" variable="w" concept="want-01" />
        <mention id="written_nl08.12" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl08.13" variable="k" concept="kitchen" />
        <implicitrole id="written_nl08.13" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl08.13" variable="p" concept="person" />
        <mention id="written_nl08.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl08.13" variable="p2" concept="priest" />
        <mention id="written_nl08.15" variable="h" concept="he" />
        <mention id="written_nl08.16" variable="h" concept="he" />
        <mention id="written_nl08.20" variable="p" concept="person" />
        <mention id="written_nl08.21" variable="h" concept="he" />
        <mention id="written_nl08.30" variable="p" concept="priest" />
        <implicitrole id="written_nl08.30" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl08.14" variable="k" concept="kitchen" />
        <implicitrole id="written_nl08.14" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl08.14" variable="a" concept="amaze-01" />
        <mention id="written_nl08.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl08.15" variable="b" concept="basement" />
        <mention id="written_nl08.15" variable="i2" concept="it" />
        <mention id="written_nl08.16" variable="r" concept="room" />
        <mention id="written_nl08.18" variable="i2" concept="it" />
        <mention id="written_nl08.27" variable="b" concept="basement" />
        <mention id="written_nl08.28" variable="t" concept="there" />
        <implicitrole id="written_nl08.35" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <implicitrole id="written_nl08.36" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <implicitrole id="written_nl08.36" parentvariable="p2" parentconcept="pass-01" argument="ARG1" />
        <implicitrole id="written_nl08.36" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl08.16" variable="m" concept="mixer" />
        <mention id="written_nl08.28" variable="m2" concept="mixer" />
        <mention id="written_nl08.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl08.18" variable="t" concept="trap-01" />
        <mention id="written_nl08.19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl08.20" variable="s2" concept="split-01" />
        <mention id="written_nl08.21" variable="t3" concept="that" />
        <implicitrole id="written_nl08.23" parentvariable="a2" parentconcept="ask-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl08.21" variable="d" concept="diocese" />
        <mention id="written_nl08.23" variable="t" concept="they" />
        <implicitrole id="written_nl08.23" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl08.24" variable="c" concept="catch-01" />
        <mention id="written_nl08.25" variable="c" concept="catch-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl08.25" variable="p" concept="person" />
        <mention id="written_nl08.26" variable="s" concept="she" />
        <mention id="written_nl08.27" variable="s" concept="she" />
        <mention id="written_nl08.28" variable="s" concept="she" />
        <mention id="written_nl08.29" variable="s" concept="she" />
        <mention id="written_nl08.31" variable="s" concept="she" />
        <mention id="written_nl08.32" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nl08.29" variable="a" concept="and" />
        <mention id="written_nl08.30" variable="i2" concept="it" />
        <implicitrole id="written_nl08.30" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nl08.31" variable="h" concept="hire-01" />
        <mention id="written_nl08.32" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nl08.32" variable="d" concept="dough" />
        <mention id="written_nl08.33" variable="i" concept="it" />
        <mention id="written_nl08.34" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nl08.36" variable="v" concept="van" />
        <mention id="written_nl08.37" variable="v" concept="van" />
        <implicitrole id="written_nl08.37" parentvariable="a2" parentconcept="advertise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_nl08.37" variable="s" concept="sell-01" />
        <mention id="written_nl08.37" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
