<document>
  <sentences docid="written_nr05">
    <amr id="written_nr05.1" order="1" speaker="Judge" />
    <amr id="written_nr05.2" order="2" speaker="Defense counsel" />
    <amr id="written_nr05.3" order="3" speaker="Defense counsel" />
    <amr id="written_nr05.4" order="4" speaker="Defense counsel" />
    <amr id="written_nr05.5" order="5" speaker="Defense counsel" />
    <amr id="written_nr05.6" order="6" speaker="Judge" />
    <amr id="written_nr05.7" order="7" speaker="Defense counsel" />
    <amr id="written_nr05.8" order="8" speaker="Defense counsel" />
    <amr id="written_nr05.9" order="9" speaker="Defense counsel" />
    <amr id="written_nr05.10" order="10" speaker="Defense counsel" />
    <amr id="written_nr05.11" order="11" speaker="Judge" />
    <amr id="written_nr05.12" order="12" speaker="Prosecutor" />
    <amr id="written_nr05.13" order="13" speaker="Prosecutor" />
    <amr id="written_nr05.14" order="14" speaker="Prosecutor" />
    <amr id="written_nr05.15" order="15" speaker="Prosecutor" />
    <amr id="written_nr05.16" order="16" speaker="Judge" />
    <amr id="written_nr05.17" order="17" speaker="Prosecutor" />
    <amr id="written_nr05.18" order="18" speaker="Judge" />
    <amr id="written_nr05.19" order="19" speaker="Prosecutor" />
    <amr id="written_nr05.20" order="20" speaker="Prosecutor" />
    <amr id="written_nr05.21" order="21" speaker="Defense counsel" />
    <amr id="written_nr05.22" order="22" speaker="Defense counsel" />
    <amr id="written_nr05.23" order="23" speaker="Defense counsel" />
    <amr id="written_nr05.24" order="24" speaker="Judge" />
    <amr id="written_nr05.25" order="25" speaker="Judge" />
    <amr id="written_nr05.26" order="26" speaker="Judge" />
    <amr id="written_nr05.27" order="27" speaker="Prosecutor" />
    <amr id="written_nr05.28" order="28" speaker="Judge" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr05.1" variable="i" concept="i" />
        <mention id="written_nr05.2" variable="y" concept="you" />
        <mention id="written_nr05.2" variable="h2" concept="honor" />
        <mention id="written_nr05.6" variable="i" concept="i" />
        <mention id="written_nr05.7" variable="y" concept="you" />
        <mention id="written_nr05.11" variable="i" concept="i" />
        <mention id="written_nr05.12" variable="y" concept="you" />
        <mention id="written_nr05.12" variable="h" concept="honor" />
        <mention id="written_nr05.22" variable="c" concept="court" />
        <mention id="written_nr05.24" variable="i" concept="i" />
        <mention id="written_nr05.26" variable="i" concept="i" />
        <implicitrole id="written_nr05.27" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nr05.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr05.1" variable="p" concept="person" />
        <mention id="written_nr05.1" variable="p2" concept="person" />
        <mention id="written_nr05.3" variable="i" concept="i" />
        <mention id="written_nr05.21" variable="i" concept="i" />
        <mention id="written_nr05.22" variable="i" concept="i" />
        <mention id="written_nr05.23" variable="i" concept="i" />
        <mention id="written_nr05.25" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr05.1" variable="b2" concept="backpack" />
        <mention id="written_nr05.10" variable="b" concept="bag" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr05.1" variable="s" concept="stop-01" />
        <mention id="written_nr05.2" variable="s2" concept="stop-01" />
        <mention id="written_nr05.3" variable="p" concept="pull-over-05" />
        <mention id="written_nr05.4" variable="d" concept="detention" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr05.1" variable="m" concept="motion" />
        <mention id="written_nr05.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr05.2" variable="s3" concept="search-01" />
        <mention id="written_nr05.28" variable="s2" concept="search-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr05.3" variable="p2" concept="person" />
        <implicitrole id="written_nr05.4" parentvariable="a2" parentconcept="allow-01" argument="ARG0" />
        <mention id="written_nr05.5" variable="o" concept="officer" />
        <mention id="written_nr05.5" variable="s" concept="she" />
        <mention id="written_nr05.6" variable="s" concept="she" />
        <mention id="written_nr05.7" variable="s" concept="she" />
        <mention id="written_nr05.12" variable="s2" concept="she" />
        <mention id="written_nr05.13" variable="s" concept="she" />
        <mention id="written_nr05.16" variable="s" concept="she" />
        <mention id="written_nr05.17" variable="s" concept="she" />
        <mention id="written_nr05.18" variable="s" concept="she" />
        <mention id="written_nr05.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr05.3" variable="p3" concept="person" />
        <implicitrole id="written_nr05.3" parentvariable="h2" parentconcept="hand-01" argument="ARG2" />
        <mention id="written_nr05.4" variable="p2" concept="person" />
        <mention id="written_nr05.5" variable="h" concept="he" />
        <mention id="written_nr05.6" variable="h" concept="he" />
        <mention id="written_nr05.7" variable="h2" concept="he" />
        <implicitrole id="written_nr05.7" parentvariable="a3" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_nr05.12" parentvariable="c2" parentconcept="consent-01" argument="ARG0" />
        <implicitrole id="written_nr05.12" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_nr05.14" variable="d" concept="defendant" />
        <mention id="written_nr05.23" variable="p2" concept="person" />
        <mention id="written_nr05.27" variable="d" concept="defendant" />
        <mention id="written_nr05.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr05.3" variable="t2" concept="ticket-01" />
        <mention id="written_nr05.13" variable="c" concept="cite-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr05.5" variable="k" concept="keep-01" />
        <mention id="written_nr05.13" variable="d2" concept="delay-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr05.5" variable="d" concept="dog" />
        <mention id="written_nr05.9" variable="a2" concept="animal" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr05.7" variable="v" concept="video" />
        <mention id="written_nr05.26" variable="r" concept="record-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr05.7" variable="k" concept="key" />
        <mention id="written_nr05.11" variable="k" concept="key" />
        <mention id="written_nr05.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr05.7" variable="c2" concept="car" />
        <mention id="written_nr05.9" variable="v" concept="vehicle" />
        <mention id="written_nr05.15" variable="c" concept="car" />
        <mention id="written_nr05.20" variable="c3" concept="car" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr05.9" variable="t3" concept="trunk" />
        <mention id="written_nr05.10" variable="t2" concept="trunk" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr05.11" variable="p" concept="person" />
        <mention id="written_nr05.12" variable="i" concept="i" />
        <mention id="written_nr05.17" variable="i2" concept="i" />
        <mention id="written_nr05.18" variable="y" concept="you" />
        <mention id="written_nr05.25" variable="p" concept="person" />
        <mention id="written_nr05.26" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr05.12" variable="s3" concept="state" />
        <mention id="written_nr05.21" variable="s" concept="state" />
        <mention id="written_nr05.27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr05.14" variable="w" concept="wed-01" />
        <mention id="written_nr05.23" variable="w" concept="wed-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr05.15" variable="r" concept="rent-01" />
        <implicitrole id="written_nr05.15" parentvariable="e" parentconcept="expire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr05.15" variable="e" concept="expire-01" />
        <mention id="written_nr05.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr05.17" variable="a" concept="agree-01" />
        <mention id="written_nr05.19" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr05.17" variable="d" concept="date" />
        <mention id="written_nr05.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr05.18" variable="a" concept="and" />
        <mention id="written_nr05.19" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr05.20" variable="d" concept="discover-01" />
        <mention id="written_nr05.21" variable="a3" concept="argue-01" />
        <mention id="written_nr05.24" variable="t" concept="theory" />
        <mention id="written_nr05.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr05.20" variable="p" concept="pill" />
        <mention id="written_nr05.26" variable="e" concept="evidence-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr05.20" variable="c2" concept="company" />
        <mention id="written_nr05.22" variable="c2" concept="company" />
        <implicitrole id="written_nr05.22" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_nr05.25" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nr05.22" variable="p2" concept="person" />
        <mention id="written_nr05.25" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nr05.24" variable="y" concept="you" />
        <mention id="written_nr05.28" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nr05.27" variable="c" concept="custody" />
        <mention id="written_nr05.28" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_nr05.27" variable="r" concept="remain-01" />
        <mention id="written_nr05.28" variable="t4" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
