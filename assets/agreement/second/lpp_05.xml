<document>
  <sentences docid="lpp_05">
    <amr id="lpp_1943.208" order="1" />
    <amr id="lpp_1943.209" order="2" />
    <amr id="lpp_1943.210" order="3" />
    <amr id="lpp_1943.211" order="4" />
    <amr id="lpp_1943.212" order="5" />
    <amr id="lpp_1943.213" order="6" />
    <amr id="lpp_1943.214" order="7" />
    <amr id="lpp_1943.215" order="8" />
    <amr id="lpp_1943.216" order="9" />
    <amr id="lpp_1943.217" order="10" />
    <amr id="lpp_1943.218" order="11" />
    <amr id="lpp_1943.219" order="12" />
    <amr id="lpp_1943.220" order="13" />
    <amr id="lpp_1943.221" order="14" />
    <amr id="lpp_1943.222" order="15" />
    <amr id="lpp_1943.223" order="16" />
    <amr id="lpp_1943.224" order="17" />
    <amr id="lpp_1943.225" order="18" />
    <amr id="lpp_1943.226" order="19" />
    <amr id="lpp_1943.227" order="20" />
    <amr id="lpp_1943.228" order="21" />
    <amr id="lpp_1943.229" order="22" />
    <amr id="lpp_1943.230" order="23" />
    <amr id="lpp_1943.231" order="24" />
    <amr id="lpp_1943.232" order="25" />
    <amr id="lpp_1943.233" order="26" />
    <amr id="lpp_1943.234" order="27" />
    <amr id="lpp_1943.235" order="28" />
    <amr id="lpp_1943.236" order="29" />
    <amr id="lpp_1943.237" order="30" />
    <amr id="lpp_1943.238" order="31" />
    <amr id="lpp_1943.239" order="32" />
    <amr id="lpp_1943.240" order="33" />
    <amr id="lpp_1943.241" order="34" />
    <amr id="lpp_1943.242" order="35" />
    <amr id="lpp_1943.243" order="36" />
    <amr id="lpp_1943.244" order="37" />
    <amr id="lpp_1943.245" order="38" />
    <amr id="lpp_1943.246" order="39" />
    <amr id="lpp_1943.247" order="40" />
    <amr id="lpp_1943.248" order="41" />
    <amr id="lpp_1943.249" order="42" />
    <amr id="lpp_1943.250" order="43" />
    <amr id="lpp_1943.251" order="44" />
    <amr id="lpp_1943.252" order="45" />
    <amr id="lpp_1943.253" order="46" />
    <amr id="lpp_1943.254" order="47" />
    <amr id="lpp_1943.255" order="48" />
    <amr id="lpp_1943.256" order="49" />
    <amr id="lpp_1943.257" order="50" />
    <amr id="lpp_1943.258" order="51" />
    <amr id="lpp_1943.259" order="52" />
    <amr id="lpp_1943.260" order="53" />
    <amr id="lpp_1943.261" order="54" />
    <amr id="lpp_1943.262" order="55" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.209" variable="i" concept="i" />
        <mention id="lpp_1943.211" variable="i" concept="i" />
        <mention id="lpp_1943.212" variable="i" concept="i" />
        <mention id="lpp_1943.213" variable="i2" concept="i" />
        <mention id="lpp_1943.217" variable="i" concept="i" />
        <mention id="lpp_1943.219" variable="i" concept="i" />
        <mention id="lpp_1943.224" variable="i" concept="i" />
        <mention id="lpp_1943.226" variable="i2" concept="i" />
        <mention id="lpp_1943.227" variable="i" concept="i" />
        <mention id="lpp_1943.228" variable="i2" concept="i" />
        <mention id="lpp_1943.241" variable="i2" concept="i" />
        <mention id="lpp_1943.245" variable="i" concept="i" />
        <mention id="lpp_1943.251" variable="i" concept="i" />
        <mention id="lpp_1943.252" variable="i" concept="i" />
        <mention id="lpp_1943.253" variable="i" concept="i" />
        <mention id="lpp_1943.255" variable="i" concept="i" />
        <mention id="lpp_1943.256" variable="i" concept="i" />
        <mention id="lpp_1943.257" variable="i" concept="i" />
        <implicitrole id="lpp_1943.257" parentvariable="t" parentconcept="trouble-05" argument="ARG1" />
        <mention id="lpp_1943.258" variable="i2" concept="i" />
        <implicitrole id="lpp_1943.259" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="lpp_1943.260" variable="i" concept="i" />
        <mention id="lpp_1943.261" variable="i" concept="i" />
        <mention id="lpp_1943.262" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.209" variable="p3" concept="prince" />
        <mention id="lpp_1943.210" variable="h" concept="he" />
        <implicitrole id="lpp_1943.211" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="lpp_1943.213" variable="p" concept="prince" />
        <mention id="lpp_1943.216" variable="i" concept="i" />
        <mention id="lpp_1943.218" variable="p" concept="prince" />
        <mention id="lpp_1943.219" variable="p" concept="prince" />
        <mention id="lpp_1943.220" variable="p" concept="prince" />
        <mention id="lpp_1943.221" variable="h" concept="he" />
        <mention id="lpp_1943.222" variable="h" concept="he" />
        <mention id="lpp_1943.225" variable="y" concept="you" />
        <mention id="lpp_1943.226" variable="h" concept="he" />
        <mention id="lpp_1943.228" variable="p4" concept="prince" />
        <mention id="lpp_1943.235" variable="p2" concept="prince" />
        <mention id="lpp_1943.241" variable="p" concept="prince" />
        <mention id="lpp_1943.244" variable="p" concept="prince" />
        <mention id="lpp_1943.245" variable="h" concept="he" />
        <mention id="lpp_1943.247" variable="h" concept="he" />
        <mention id="lpp_1943.249" variable="i" concept="i" />
        <mention id="lpp_1943.251" variable="p2" concept="prince" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.209" variable="w" concept="we" />
        <mention id="lpp_1943.221" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.209" variable="p2" concept="planet" />
        <mention id="lpp_1943.228" variable="p3" concept="planet" />
        <mention id="lpp_1943.235" variable="p" concept="planet" />
        <mention id="lpp_1943.236" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.209" variable="a" concept="and" />
        <mention id="lpp_1943.210" variable="i" concept="information" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.210" variable="c" concept="come-01" />
        <mention id="lpp_1943.211" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.211" variable="h" concept="hear-01" />
        <mention id="lpp_1943.212" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.211" variable="b" concept="baobab" />
        <mention id="lpp_1943.218" variable="b" concept="baobab" />
        <mention id="lpp_1943.219" variable="b2" concept="baobab" />
        <mention id="lpp_1943.222" variable="b2" concept="baobab" />
        <mention id="lpp_1943.235" variable="b" concept="baobab" />
        <mention id="lpp_1943.240" variable="b" concept="baobab" />
        <mention id="lpp_1943.243" variable="b" concept="baobab" />
        <mention id="lpp_1943.248" variable="b" concept="baobab" />
        <mention id="lpp_1943.253" variable="b2" concept="baobab" />
        <mention id="lpp_1943.255" variable="b" concept="baobab" />
        <mention id="lpp_1943.258" variable="b2" concept="baobab" />
        <mention id="lpp_1943.262" variable="b2" concept="baobab" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.212" variable="s" concept="sheep" />
        <mention id="lpp_1943.225" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.213" variable="s" concept="sheep" />
        <mention id="lpp_1943.217" variable="s" concept="sheep" />
        <mention id="lpp_1943.218" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.213" variable="b" concept="bush" />
        <mention id="lpp_1943.217" variable="b" concept="bush" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.213" variable="e" concept="eat-01" />
        <mention id="lpp_1943.214" variable="t2" concept="that" />
        <mention id="lpp_1943.217" variable="e" concept="eat-01" />
        <implicitrole id="lpp_1943.218" parentvariable="f" parentconcept="follow-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.219" variable="h" concept="herd" />
        <mention id="lpp_1943.220" variable="h" concept="herd" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.219" variable="e2" concept="elephant" />
        <mention id="lpp_1943.220" variable="e" concept="elephant" />
        <mention id="lpp_1943.221" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.222" variable="s" concept="start-out-05" />
        <mention id="lpp_1943.223" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.223" variable="c" concept="correct-02" />
        <implicitrole id="lpp_1943.224" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.225" variable="c2" concept="cause-01" />
        <mention id="lpp_1943.227" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.228" variable="p" concept="plant" />
        <mention id="lpp_1943.229" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.228" variable="p2" concept="plant" />
        <mention id="lpp_1943.229" variable="p2" concept="plant" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.228" variable="b2" concept="be-located-at-91" />
        <implicitrole id="lpp_1943.229" parentvariable="c" parentconcept="consequence-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.230" variable="s" concept="seed" />
        <mention id="lpp_1943.231" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.231" variable="s3" concept="someone" />
        <implicitrole id="lpp_1943.231" parentvariable="d3" parentconcept="desire-01" argument="ARG0" />
        <mention id="lpp_1943.232" variable="s2" concept="seed" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.232" variable="s3" concept="sprig" />
        <mention id="lpp_1943.233" variable="i" concept="it" />
        <mention id="lpp_1943.234" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.235" variable="s" concept="seed" />
        <mention id="lpp_1943.236" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.237" variable="b" concept="baobab" />
        <mention id="lpp_1943.238" variable="i" concept="it" />
        <mention id="lpp_1943.239" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.238" variable="p" concept="planet" />
        <mention id="lpp_1943.239" variable="i2" concept="it" />
        <mention id="lpp_1943.240" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.243" variable="p" concept="pull-01" />
        <mention id="lpp_1943.244" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.245" variable="c" concept="child" />
        <mention id="lpp_1943.246" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.245" variable="p2" concept="picture" />
        <mention id="lpp_1943.246" variable="t" concept="that" />
        <mention id="lpp_1943.256" variable="p" concept="picture" />
        <mention id="lpp_1943.257" variable="t2" concept="this" />
        <mention id="lpp_1943.258" variable="p3" concept="picture" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.245" variable="d3" concept="draw-01" />
        <mention id="lpp_1943.251" variable="d" concept="draw-01" />
        <mention id="lpp_1943.256" variable="d2" concept="draw-01" />
        <mention id="lpp_1943.258" variable="d2" concept="draw-01" />
        <mention id="lpp_1943.262" variable="d" concept="draw-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.247" variable="p" concept="put-off-06" />
        <mention id="lpp_1943.248" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="lpp_1943.249" variable="p" concept="planet" />
        <mention id="lpp_1943.251" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="lpp_1943.249" variable="m" concept="man" />
        <mention id="lpp_1943.250" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="lpp_1943.253" variable="d" concept="danger" />
        <mention id="lpp_1943.256" variable="d" concept="danger" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="lpp_1943.254" variable="c2" concept="child" />
        <mention id="lpp_1943.255" variable="y" concept="you" />
        <implicitrole id="lpp_1943.255" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="lpp_1943.258" variable="a" concept="ask-01" />
        <implicitrole id="lpp_1943.259" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="lpp_1943.258" variable="p2" concept="picture" />
        <mention id="lpp_1943.261" variable="o" concept="other" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
