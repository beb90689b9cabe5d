<document>
  <sentences docid="umr_0580">
    <amr id="umr_0580.pear_story.1" order="1" />
    <amr id="umr_0580.pear_story.2" order="2" />
    <amr id="umr_0580.pear_story.3" order="3" />
    <amr id="umr_0580.pear_story.4" order="4" />
    <amr id="umr_0580.pear_story.5" order="5" />
    <amr id="umr_0580.pear_story.6" order="6" />
    <amr id="umr_0580.pear_story.7" order="7" />
    <amr id="umr_0580.pear_story.8" order="8" />
    <amr id="umr_0580.pear_story.9" order="9" />
    <amr id="umr_0580.pear_story.10" order="10" />
    <amr id="umr_0580.pear_story.11" order="11" />
    <amr id="umr_0580.pear_story.12" order="12" />
    <amr id="umr_0580.pear_story.13" order="13" />
    <amr id="umr_0580.pear_story.14" order="14" />
    <amr id="umr_0580.pear_story.15" order="15" />
    <amr id="umr_0580.pear_story.16" order="16" />
    <amr id="umr_0580.pear_story.17" order="17" />
    <amr id="umr_0580.pear_story.18" order="18" />
    <amr id="umr_0580.pear_story.19" order="19" />
    <amr id="umr_0580.pear_story.20" order="20" />
    <amr id="umr_0580.pear_story.21" order="21" />
    <amr id="umr_0580.pear_story.22" order="22" />
    <amr id="umr_0580.pear_story.23" order="23" />
    <amr id="umr_0580.pear_story.24" order="24" />
    <amr id="umr_0580.pear_story.25" order="25" />
    <amr id="umr_0580.pear_story.26" order="26" />
    <amr id="umr_0580.pear_story.27" order="27" />
    <amr id="umr_0580.pear_story.28" order="28" />
    <amr id="umr_0580.pear_story.29" order="29" />
    <amr id="umr_0580.pear_story.30" order="30" />
    <amr id="umr_0580.pear_story.31" order="31" />
    <amr id="umr_0580.pear_story.32" order="32" />
    <amr id="umr_0580.pear_story.33" order="33" />
    <amr id="umr_0580.pear_story.34" order="34" />
    <amr id="umr_0580.pear_story.35" order="35" />
    <amr id="umr_0580.pear_story.36" order="36" />
    <amr id="umr_0580.pear_story.37" order="37" />
    <amr id="umr_0580.pear_story.38" order="38" />
    <amr id="umr_0580.pear_story.39" order="39" />
    <amr id="umr_0580.pear_story.40" order="40" />
    <amr id="umr_0580.pear_story.41" order="41" />
    <amr id="umr_0580.pear_story.42" order="42" />
    <amr id="umr_0580.pear_story.43" order="43" />
    <amr id="umr_0580.pear_story.44" order="44" />
    <amr id="umr_0580.pear_story.45" order="45" />
    <amr id="umr_0580.pear_story.46" order="46" />
    <amr id="umr_0580.pear_story.47" order="47" />
    <amr id="umr_0580.pear_story.48" order="48" />
    <amr id="umr_0580.pear_story.49" order="49" />
    <amr id="umr_0580.pear_story.50" order="50" />
    <amr id="umr_0580.pear_story.51" order="51" />
    <amr id="umr_0580.pear_story.52" order="52" />
    <amr id="umr_0580.pear_story.53" order="53" />
    <amr id="umr_0580.pear_story.54" order="54" />
    <amr id="umr_0580.pear_story.55" order="55" />
    <amr id="umr_0580.pear_story.56" order="56" />
    <amr id="umr_0580.pear_story.57" order="57" />
    <amr id="umr_0580.pear_story.58" order="58" />
    <amr id="umr_0580.pear_story.59" order="59" />
    <amr id="umr_0580.pear_story.60" order="60" />
    <amr id="umr_0580.pear_story.61" order="61" />
    <amr id="umr_0580.pear_story.62" order="62" />
    <amr id="umr_0580.pear_story.63" order="63" />
    <amr id="umr_0580.pear_story.64" order="64" />
    <amr id="umr_0580.pear_story.65" order="65" />
    <amr id="umr_0580.pear_story.66" order="66" />
    <amr id="umr_0580.pear_story.67" order="67" />
    <amr id="umr_0580.pear_story.68" order="68" />
    <amr id="umr_0580.pear_story.69" order="69" />
    <amr id="umr_0580.pear_story.70" order="70" />
    <amr id="umr_0580.pear_story.71" order="71" />
    <amr id="umr_0580.pear_story.72" order="72" />
    <amr id="umr_0580.pear_story.73" order="73" />
    <amr id="umr_0580.pear_story.74" order="74" />
    <amr id="umr_0580.pear_story.75" order="75" />
    <amr id="umr_0580.pear_story.76" order="76" />
    <amr id="umr_0580.pear_story.77" order="77" />
    <amr id="umr_0580.pear_story.78" order="78" />
    <amr id="umr_0580.pear_story.79" order="79" />
    <amr id="umr_0580.pear_story.80" order="80" />
    <amr id="umr_0580.pear_story.81" order="81" />
    <amr id="umr_0580.pear_story.82" order="82" />
    <amr id="umr_0580.pear_story.83" order="83" />
    <amr id="umr_0580.pear_story.84" order="84" />
    <amr id="umr_0580.pear_story.85" order="85" />
    <amr id="umr_0580.pear_story.86" order="86" />
    <amr id="umr_0580.pear_story.87" order="87" />
    <amr id="umr_0580.pear_story.88" order="88" />
    <amr id="umr_0580.pear_story.89" order="89" />
    <amr id="umr_0580.pear_story.90" order="90" />
    <amr id="umr_0580.pear_story.91" order="91" />
    <amr id="umr_0580.pear_story.92" order="92" />
    <amr id="umr_0580.pear_story.93" order="93" />
    <amr id="umr_0580.pear_story.94" order="94" />
    <amr id="umr_0580.pear_story.95" order="95" />
    <amr id="umr_0580.pear_story.96" order="96" />
    <amr id="umr_0580.pear_story.97" order="97" />
    <amr id="umr_0580.pear_story.98" order="98" />
    <amr id="umr_0580.pear_story.99" order="99" />
    <amr id="umr_0580.pear_story.100" order="100" />
    <amr id="umr_0580.pear_story.101" order="101" />
    <amr id="umr_0580.pear_story.102" order="102" />
    <amr id="umr_0580.pear_story.103" order="103" />
    <amr id="umr_0580.pear_story.104" order="104" />
    <amr id="umr_0580.pear_story.105" order="105" />
    <amr id="umr_0580.pear_story.106" order="106" />
    <amr id="umr_0580.pear_story.107" order="107" />
    <amr id="umr_0580.pear_story.108" order="108" />
    <amr id="umr_0580.pear_story.109" order="109" />
    <amr id="umr_0580.pear_story.110" order="110" />
    <amr id="umr_0580.pear_story.111" order="111" />
    <amr id="umr_0580.pear_story.112" order="112" />
    <amr id="umr_0580.pear_story.113" order="113" />
    <amr id="umr_0580.pear_story.114" order="114" />
    <amr id="umr_0580.pear_story.115" order="115" />
    <amr id="umr_0580.pear_story.116" order="116" />
    <amr id="umr_0580.pear_story.117" order="117" />
    <amr id="umr_0580.pear_story.118" order="118" />
    <amr id="umr_0580.pear_story.119" order="119" />
    <amr id="umr_0580.pear_story.120" order="120" />
    <amr id="umr_0580.pear_story.121" order="121" />
    <amr id="umr_0580.pear_story.122" order="122" />
    <amr id="umr_0580.pear_story.123" order="123" />
    <amr id="umr_0580.pear_story.124" order="124" />
    <amr id="umr_0580.pear_story.125" order="125" />
    <amr id="umr_0580.pear_story.126" order="126" />
    <amr id="umr_0580.pear_story.127" order="127" />
    <amr id="umr_0580.pear_story.128" order="128" />
    <amr id="umr_0580.pear_story.129" order="129" />
    <amr id="umr_0580.pear_story.130" order="130" />
    <amr id="umr_0580.pear_story.131" order="131" />
    <amr id="umr_0580.pear_story.132" order="132" />
    <amr id="umr_0580.pear_story.133" order="133" />
    <amr id="umr_0580.pear_story.134" order="134" />
    <amr id="umr_0580.pear_story.135" order="135" />
    <amr id="umr_0580.pear_story.136" order="136" />
    <amr id="umr_0580.pear_story.137" order="137" />
    <amr id="umr_0580.pear_story.138" order="138" />
    <amr id="umr_0580.pear_story.139" order="139" />
    <amr id="umr_0580.pear_story.140" order="140" />
    <amr id="umr_0580.pear_story.141" order="141" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0580.pear_story.2" variable="s2s3" concept="scene" />
        <mention id="umr_0580.pear_story.7" variable="s7t" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0580.pear_story.2" variable="s2t2" concept="tree" />
        <mention id="umr_0580.pear_story.4" variable="s4t" concept="tree" />
        <mention id="umr_0580.pear_story.9" variable="s9t" concept="tree" />
        <implicitrole id="umr_0580.pear_story.10" parentvariable="s10p2" parentconcept="pluck-01" argument="ARG2" />
        <mention id="umr_0580.pear_story.15" variable="s15t" concept="tree" />
        <implicitrole id="umr_0580.pear_story.25" parentvariable="s25p" parentconcept="pick-01" argument="ARG2" />
        <mention id="umr_0580.pear_story.36" variable="s36t" concept="tree" />
        <mention id="umr_0580.pear_story.37" variable="s37t" concept="tree" />
        <implicitrole id="umr_0580.pear_story.127" parentvariable="s127p2" parentconcept="pick-01" argument="ARG2" />
        <mention id="umr_0580.pear_story.129" variable="s129t" concept="tree" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0580.pear_story.4" variable="s4l" concept="ladder" />
        <mention id="umr_0580.pear_story.5" variable="s5l" concept="ladder" />
        <mention id="umr_0580.pear_story.24" variable="s24l" concept="ladder" />
        <mention id="umr_0580.pear_story.26" variable="s26l" concept="ladder" />
        <mention id="umr_0580.pear_story.27" variable="s27l" concept="ladder" />
        <mention id="umr_0580.pear_story.130" variable="s130l" concept="ladder" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0580.pear_story.5" variable="s5m" concept="man" />
        <mention id="umr_0580.pear_story.6" variable="s6p2" concept="he" />
        <mention id="umr_0580.pear_story.8" variable="s8p2" concept="he" />
        <mention id="umr_0580.pear_story.9" variable="s9p2" concept="person" />
        <mention id="umr_0580.pear_story.10" variable="s10p3" concept="he" />
        <mention id="umr_0580.pear_story.11" variable="s11p" concept="he" />
        <mention id="umr_0580.pear_story.12" variable="s12p" concept="he" />
        <mention id="umr_0580.pear_story.15" variable="s15p" concept="he" />
        <mention id="umr_0580.pear_story.16" variable="s16p" concept="he" />
        <mention id="umr_0580.pear_story.19" variable="s19p2" concept="he" />
        <mention id="umr_0580.pear_story.20" variable="s20p" concept="he" />
        <mention id="umr_0580.pear_story.21" variable="s21p" concept="he" />
        <mention id="umr_0580.pear_story.22" variable="s22p2" concept="person" />
        <mention id="umr_0580.pear_story.24" variable="s24p" concept="he" />
        <mention id="umr_0580.pear_story.25" variable="s25p2" concept="he" />
        <mention id="umr_0580.pear_story.26" variable="s26p" concept="he" />
        <mention id="umr_0580.pear_story.27" variable="s27p2" concept="he" />
        <mention id="umr_0580.pear_story.36" variable="s36m" concept="man" />
        <mention id="umr_0580.pear_story.37" variable="s37p" concept="he" />
        <mention id="umr_0580.pear_story.38" variable="s38p" concept="he" />
        <mention id="umr_0580.pear_story.127" variable="s127m" concept="man" />
        <mention id="umr_0580.pear_story.128" variable="s128p" concept="person" />
        <mention id="umr_0580.pear_story.129" variable="s129p" concept="he" />
        <mention id="umr_0580.pear_story.130" variable="s130p" concept="person" />
        <mention id="umr_0580.pear_story.134" variable="s134p" concept="he" />
        <implicitrole id="umr_0580.pear_story.134" parentvariable="s134c" parentconcept="count-01" argument="ARG0" />
        <mention id="umr_0580.pear_story.135" variable="s135p" concept="he" />
        <mention id="umr_0580.pear_story.136" variable="s136p" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0580.pear_story.10" variable="s10p4" concept="pear" />
        <mention id="umr_0580.pear_story.11" variable="s11t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0580.pear_story.11" variable="s11t2" concept="thing" />
        <mention id="umr_0580.pear_story.12" variable="s12t" concept="thing" />
        <mention id="umr_0580.pear_story.13" variable="s13a" concept="apron" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0580.pear_story.12" variable="s12w" concept="wear-01" />
        <mention id="umr_0580.pear_story.13" variable="s13e" concept="event" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0580.pear_story.13" variable="s13p" concept="i" />
        <mention id="umr_0580.pear_story.14" variable="s14p" concept="i" />
        <mention id="umr_0580.pear_story.32" variable="s32p3" concept="i" />
        <mention id="umr_0580.pear_story.43" variable="s43p" concept="i" />
        <mention id="umr_0580.pear_story.44" variable="s44p" concept="i" />
        <mention id="umr_0580.pear_story.45" variable="s45p" concept="i" />
        <mention id="umr_0580.pear_story.47" variable="s47p2" concept="i" />
        <mention id="umr_0580.pear_story.58" variable="s58p" concept="i" />
        <mention id="umr_0580.pear_story.62" variable="s62p4" concept="i" />
        <mention id="umr_0580.pear_story.87" variable="s87p" concept="i" />
        <mention id="umr_0580.pear_story.112" variable="s112p" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0580.pear_story.13" variable="s13s" concept="see-01" />
        <mention id="umr_0580.pear_story.14" variable="s14t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0580.pear_story.16" variable="s16p2" concept="pear" />
        <mention id="umr_0580.pear_story.17" variable="s17t" concept="thing" />
        <mention id="umr_0580.pear_story.18" variable="s18p2" concept="pear" />
        <mention id="umr_0580.pear_story.22" variable="s22t2" concept="thing" />
        <mention id="umr_0580.pear_story.62" variable="s62p3" concept="pear" />
        <mention id="umr_0580.pear_story.79" variable="s79p" concept="pear" />
        <mention id="umr_0580.pear_story.94" variable="s94p4" concept="pear" />
        <mention id="umr_0580.pear_story.95" variable="s95t" concept="they" />
        <mention id="umr_0580.pear_story.96" variable="s96t" concept="they" />
        <mention id="umr_0580.pear_story.97" variable="s97t" concept="they" />
        <mention id="umr_0580.pear_story.110" variable="s110p2" concept="pear" />
        <mention id="umr_0580.pear_story.114" variable="s114p2" concept="pear" />
        <mention id="umr_0580.pear_story.116" variable="s116p2" concept="pear" />
        <mention id="umr_0580.pear_story.118" variable="s118p2" concept="pear" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0580.pear_story.16" variable="s16b" concept="basket" />
        <mention id="umr_0580.pear_story.17" variable="s17b" concept="basket" />
        <implicitrole id="umr_0580.pear_story.18" parentvariable="s18d" parentconcept="drop-01" argument="ARG3" />
        <mention id="umr_0580.pear_story.22" variable="s22b" concept="basket" />
        <implicitrole id="umr_0580.pear_story.23" parentvariable="s23f" parentconcept="fall-01" argument="ARG3" />
        <mention id="umr_0580.pear_story.62" variable="s62b" concept="basket" />
        <mention id="umr_0580.pear_story.63" variable="s63t" concept="it" />
        <mention id="umr_0580.pear_story.64" variable="s64t3" concept="thing" />
        <mention id="umr_0580.pear_story.94" variable="s94b" concept="basket" />
        <mention id="umr_0580.pear_story.97" variable="s97t2" concept="thing" />
        <mention id="umr_0580.pear_story.116" variable="s116t2" concept="thing" />
        <mention id="umr_0580.pear_story.133" variable="s133b" concept="basket" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0580.pear_story.17" variable="s17f" concept="full-09" />
        <mention id="umr_0580.pear_story.22" variable="s22f" concept="full-09" />
        <mention id="umr_0580.pear_story.23" variable="s23e" concept="event" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0580.pear_story.18" variable="s18p" concept="pear" />
        <mention id="umr_0580.pear_story.19" variable="s19t" concept="it" />
        <mention id="umr_0580.pear_story.21" variable="s21t" concept="it" />
        <mention id="umr_0580.pear_story.22" variable="s22t" concept="it" />
        <mention id="umr_0580.pear_story.23" variable="s23t" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0580.pear_story.18" variable="s18d" concept="drop-01" />
        <mention id="umr_0580.pear_story.23" variable="s23f" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0580.pear_story.20" variable="s20k" concept="kerchief" />
        <mention id="umr_0580.pear_story.21" variable="s21t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0580.pear_story.26" variable="s26e" concept="event" />
        <mention id="umr_0580.pear_story.27" variable="s27e" concept="event" />
        <mention id="umr_0580.pear_story.28" variable="s28e" concept="event" />
        <mention id="umr_0580.pear_story.30" variable="s30c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0580.pear_story.26" variable="s26h2" concept="be-located-at-91" />
        <mention id="umr_0580.pear_story.27" variable="s27u2" concept="up-03" />
        <mention id="umr_0580.pear_story.28" variable="s28e2" concept="event" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0580.pear_story.30" variable="s30g" concept="guy" />
        <mention id="umr_0580.pear_story.33" variable="s33g" concept="guy" />
        <mention id="umr_0580.pear_story.40" variable="s40m" concept="man" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0580.pear_story.30" variable="s30g2" concept="goat" />
        <mention id="umr_0580.pear_story.31" variable="s31g" concept="goat" />
        <mention id="umr_0580.pear_story.34" variable="s34g" concept="goat" />
        <mention id="umr_0580.pear_story.35" variable="s35a" concept="animal" />
        <mention id="umr_0580.pear_story.40" variable="s40g" concept="goat" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0580.pear_story.31" variable="s31p" concept="they" />
        <mention id="umr_0580.pear_story.32" variable="s32p" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0580.pear_story.37" variable="s37t2" concept="there" />
        <mention id="umr_0580.pear_story.38" variable="s38t" concept="there" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0580.pear_story.38" variable="s38e" concept="event" />
        <mention id="umr_0580.pear_story.39" variable="s39c" concept="come-01" />
        <mention id="umr_0580.pear_story.40" variable="s40e" concept="event" />
        <mention id="umr_0580.pear_story.49" variable="s49c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0580.pear_story.39" variable="s39k" concept="kid" />
        <mention id="umr_0580.pear_story.42" variable="s42k" concept="kid" />
        <mention id="umr_0580.pear_story.49" variable="s49k" concept="kid" />
        <mention id="umr_0580.pear_story.50" variable="s50p" concept="he" />
        <mention id="umr_0580.pear_story.51" variable="s51p" concept="he" />
        <mention id="umr_0580.pear_story.60" variable="s60k" concept="kid" />
        <mention id="umr_0580.pear_story.61" variable="s61p" concept="person" />
        <mention id="umr_0580.pear_story.62" variable="s62p2" concept="he" />
        <mention id="umr_0580.pear_story.63" variable="s63p2" concept="he" />
        <mention id="umr_0580.pear_story.65" variable="s65p" concept="he" />
        <mention id="umr_0580.pear_story.66" variable="s66p2" concept="he" />
        <mention id="umr_0580.pear_story.67" variable="s67p" concept="he" />
        <mention id="umr_0580.pear_story.68" variable="s68p" concept="person" />
        <mention id="umr_0580.pear_story.70" variable="s70p" concept="he" />
        <mention id="umr_0580.pear_story.73" variable="s73p" concept="she" />
        <mention id="umr_0580.pear_story.74" variable="s74p" concept="she" />
        <mention id="umr_0580.pear_story.75" variable="s75p" concept="he" />
        <mention id="umr_0580.pear_story.77" variable="s77p" concept="he" />
        <mention id="umr_0580.pear_story.78" variable="s78p" concept="person" />
        <mention id="umr_0580.pear_story.80" variable="s80p2" concept="he" />
        <mention id="umr_0580.pear_story.81" variable="s81p" concept="he" />
        <mention id="umr_0580.pear_story.82" variable="s82p" concept="he" />
        <mention id="umr_0580.pear_story.83" variable="s83p" concept="he" />
        <mention id="umr_0580.pear_story.84" variable="s84p" concept="he" />
        <mention id="umr_0580.pear_story.89" variable="s89p2" concept="he" />
        <implicitrole id="umr_0580.pear_story.90" parentvariable="s90c" parentconcept="come-01" argument="ARG4" />
        <mention id="umr_0580.pear_story.94" variable="s94p3" concept="he" />
        <mention id="umr_0580.pear_story.98" variable="s98p2" concept="he" />
        <mention id="umr_0580.pear_story.99" variable="s99p" concept="he" />
        <mention id="umr_0580.pear_story.100" variable="s100p2" concept="he" />
        <mention id="umr_0580.pear_story.102" variable="s102p" concept="he" />
        <mention id="umr_0580.pear_story.103" variable="s103k" concept="kid" />
        <implicitrole id="umr_0580.pear_story.104" parentvariable="s104w" parentconcept="whistle-01" argument="ARG2" />
        <mention id="umr_0580.pear_story.105" variable="s105k" concept="kid" />
        <mention id="umr_0580.pear_story.106" variable="s106p2" concept="he" />
        <mention id="umr_0580.pear_story.107" variable="s107g2" concept="guy" />
        <mention id="umr_0580.pear_story.108" variable="s108p" concept="he" />
        <mention id="umr_0580.pear_story.109" variable="s109p" concept="he" />
        <mention id="umr_0580.pear_story.110" variable="s110p" concept="he" />
        <mention id="umr_0580.pear_story.113" variable="s113p" concept="he" />
        <mention id="umr_0580.pear_story.118" variable="s118k" concept="kid" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0580.pear_story.39" variable="s39b2" concept="bicycle" />
        <mention id="umr_0580.pear_story.42" variable="s42b" concept="bicycle" />
        <mention id="umr_0580.pear_story.49" variable="s49b2" concept="bicycle" />
        <mention id="umr_0580.pear_story.51" variable="s51b" concept="bike" />
        <mention id="umr_0580.pear_story.60" variable="s60b" concept="bicycle" />
        <mention id="umr_0580.pear_story.61" variable="s61b" concept="bicycle" />
        <mention id="umr_0580.pear_story.63" variable="s63b" concept="bicycle" />
        <mention id="umr_0580.pear_story.64" variable="s64t" concept="thing" />
        <implicitrole id="umr_0580.pear_story.65" parentvariable="s65r" parentconcept="ride-01" argument="ARG1" />
        <implicitrole id="umr_0580.pear_story.70" parentvariable="s70r" parentconcept="ride-01" argument="ARG1" />
        <mention id="umr_0580.pear_story.98" variable="s98b" concept="bike" />
        <mention id="umr_0580.pear_story.105" variable="s105b" concept="bike" />
        <mention id="umr_0580.pear_story.107" variable="s107b" concept="bike" />
        <mention id="umr_0580.pear_story.118" variable="s118b" concept="bike" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0580.pear_story.39" variable="s39p" concept="place" />
        <mention id="umr_0580.pear_story.40" variable="s40d" concept="direction" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0580.pear_story.43" variable="s43p2" concept="you" />
        <mention id="umr_0580.pear_story.44" variable="s44p2" concept="you" />
        <mention id="umr_0580.pear_story.45" variable="s45p2" concept="you" />
        <mention id="umr_0580.pear_story.47" variable="s47p" concept="you" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0580.pear_story.43" variable="s43d" concept="detail" />
        <mention id="umr_0580.pear_story.44" variable="s44t2" concept="they" />
        <mention id="umr_0580.pear_story.45" variable="s45d" concept="detail" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0580.pear_story.43" variable="s43g" concept="give-01" />
        <mention id="umr_0580.pear_story.45" variable="s45g" concept="give-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0580.pear_story.45" variable="s45m" concept="movie" />
        <mention id="umr_0580.pear_story.52" variable="s52m2" concept="movie" />
        <mention id="umr_0580.pear_story.53" variable="s53m" concept="movie" />
        <mention id="umr_0580.pear_story.55" variable="s55m" concept="movie" />
        <mention id="umr_0580.pear_story.92" variable="s92m" concept="movie" />
        <mention id="umr_0580.pear_story.138" variable="s138m" concept="movie" />
        <mention id="umr_0580.pear_story.139" variable="s139t" concept="thing" />
        <mention id="umr_0580.pear_story.141" variable="s141t5" concept="thing" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="umr_0580.pear_story.51" variable="s51g" concept="get-05" />
        <mention id="umr_0580.pear_story.61" variable="s61g" concept="get-05" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="umr_0580.pear_story.53" variable="s53h" concept="have-part-91" />
        <mention id="umr_0580.pear_story.54" variable="s54e" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="umr_0580.pear_story.55" variable="s55s" concept="start-01" />
        <mention id="umr_0580.pear_story.58" variable="s58e" concept="event" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="umr_0580.pear_story.65" variable="s65r" concept="ride-01" />
        <mention id="umr_0580.pear_story.67" variable="s67r" concept="ride-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="umr_0580.pear_story.67" variable="s67s" concept="see-01" />
        <mention id="umr_0580.pear_story.68" variable="s68e" concept="event" />
        <mention id="umr_0580.pear_story.69" variable="s69e" concept="event" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="umr_0580.pear_story.70" variable="s70l" concept="lane" />
        <mention id="umr_0580.pear_story.99" variable="s99r2" concept="road" />
        <mention id="umr_0580.pear_story.103" variable="s103r" concept="road" />
        <mention id="umr_0580.pear_story.115" variable="s115r" concept="road" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="umr_0580.pear_story.71" variable="s71c" concept="cross-01" />
        <mention id="umr_0580.pear_story.72" variable="s72c" concept="cross-01" />
        <mention id="umr_0580.pear_story.113" variable="s113m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="umr_0580.pear_story.73" variable="s73p2" concept="she" />
        <mention id="umr_0580.pear_story.74" variable="s74p2" concept="she" />
        <mention id="umr_0580.pear_story.113" variable="s113g" concept="girl" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="umr_0580.pear_story.73" variable="s73w" concept="watch-01" />
        <mention id="umr_0580.pear_story.74" variable="s74w" concept="watch-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="umr_0580.pear_story.74" variable="s74e" concept="event" />
        <mention id="umr_0580.pear_story.75" variable="s75f" concept="fly-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="umr_0580.pear_story.75" variable="s75h" concept="hat" />
        <mention id="umr_0580.pear_story.103" variable="s103h" concept="hat" />
        <mention id="umr_0580.pear_story.106" variable="s106h" concept="hat" />
        <mention id="umr_0580.pear_story.107" variable="s107h2" concept="hat" />
        <mention id="umr_0580.pear_story.109" variable="s109h" concept="hat" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="umr_0580.pear_story.77" variable="s77r" concept="rock" />
        <mention id="umr_0580.pear_story.99" variable="s99r" concept="rock" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="umr_0580.pear_story.77" variable="s77b" concept="bump-01" />
        <mention id="umr_0580.pear_story.99" variable="s99t2" concept="trip-04" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="umr_0580.pear_story.78" variable="s78f" concept="fall-01" />
        <mention id="umr_0580.pear_story.80" variable="s80f" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="umr_0580.pear_story.82" variable="s82b" concept="brush-off-04" />
        <mention id="umr_0580.pear_story.83" variable="s83b" concept="brush-off-04" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="umr_0580.pear_story.83" variable="s83t" concept="temporal-quantity" />
        <mention id="umr_0580.pear_story.84" variable="s84t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="umr_0580.pear_story.83" variable="s83b2" concept="boy" />
        <mention id="umr_0580.pear_story.88" variable="s88p2" concept="they" />
        <mention id="umr_0580.pear_story.89" variable="s89p" concept="they" />
        <mention id="umr_0580.pear_story.90" variable="s90p" concept="they" />
        <mention id="umr_0580.pear_story.91" variable="s91p" concept="person" />
        <mention id="umr_0580.pear_story.93" variable="s93p" concept="person" />
        <mention id="umr_0580.pear_story.94" variable="s94p" concept="they" />
        <mention id="umr_0580.pear_story.95" variable="s95p" concept="they" />
        <mention id="umr_0580.pear_story.96" variable="s96p2" concept="person" />
        <mention id="umr_0580.pear_story.97" variable="s97p2" concept="person" />
        <mention id="umr_0580.pear_story.98" variable="s98p" concept="they" />
        <mention id="umr_0580.pear_story.100" variable="s100p" concept="they" />
        <mention id="umr_0580.pear_story.103" variable="s103b" concept="boy" />
        <mention id="umr_0580.pear_story.104" variable="s104p2" concept="they" />
        <mention id="umr_0580.pear_story.119" variable="s119k2" concept="kid" />
        <mention id="umr_0580.pear_story.120" variable="s120p2" concept="they" />
        <mention id="umr_0580.pear_story.124" variable="s124p" concept="they" />
        <mention id="umr_0580.pear_story.125" variable="s125p" concept="they" />
        <mention id="umr_0580.pear_story.126" variable="s126p" concept="they" />
        <mention id="umr_0580.pear_story.127" variable="s127p" concept="they" />
        <mention id="umr_0580.pear_story.135" variable="s135k" concept="kid" />
        <mention id="umr_0580.pear_story.136" variable="s136p2" concept="they" />
        <mention id="umr_0580.pear_story.137" variable="s137p" concept="they" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="umr_0580.pear_story.91" variable="s91e" concept="event" />
        <mention id="umr_0580.pear_story.93" variable="s93e" concept="event" />
        <mention id="umr_0580.pear_story.94" variable="s94h" concept="help-01" />
        <mention id="umr_0580.pear_story.95" variable="s95e" concept="event" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="umr_0580.pear_story.91" variable="s91s" concept="say-01" />
        <mention id="umr_0580.pear_story.93" variable="s93s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="umr_0580.pear_story.96" variable="s96p" concept="pick-up-04" />
        <mention id="umr_0580.pear_story.97" variable="s97e" concept="event" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="umr_0580.pear_story.103" variable="s103s" concept="see-01" />
        <mention id="umr_0580.pear_story.104" variable="s104e" concept="event" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="umr_0580.pear_story.104" variable="s104p" concept="he" />
        <mention id="umr_0580.pear_story.106" variable="s106p" concept="he" />
        <mention id="umr_0580.pear_story.107" variable="s107k" concept="kid" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="umr_0580.pear_story.104" variable="s104w" concept="whistle-01" />
        <mention id="umr_0580.pear_story.105" variable="s105e" concept="event" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="umr_0580.pear_story.106" variable="s106b" concept="bring-01" />
        <mention id="umr_0580.pear_story.107" variable="s107r" concept="return-02" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="umr_0580.pear_story.107" variable="s107p" concept="pear" />
        <mention id="umr_0580.pear_story.125" variable="s125p2" concept="pear" />
        <mention id="umr_0580.pear_story.126" variable="s126t" concept="it" />
        <mention id="umr_0580.pear_story.135" variable="s135p2" concept="pear" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="umr_0580.pear_story.108" variable="s108s" concept="split-02" />
        <mention id="umr_0580.pear_story.109" variable="s109e" concept="event" />
        <mention id="umr_0580.pear_story.110" variable="s110e" concept="event" />
        <mention id="umr_0580.pear_story.111" variable="s111e" concept="event" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="umr_0580.pear_story.113" variable="s113e" concept="event" />
        <mention id="umr_0580.pear_story.116" variable="s116f" concept="fly-01" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="umr_0580.pear_story.114" variable="s114p" concept="pear" />
        <mention id="umr_0580.pear_story.116" variable="s116p" concept="pear" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="umr_0580.pear_story.115" variable="s115h" concept="have-mod-91" />
        <mention id="umr_0580.pear_story.116" variable="s116e" concept="event" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="umr_0580.pear_story.119" variable="s119w2" concept="walk-01" />
        <mention id="umr_0580.pear_story.124" variable="s124w" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="umr_0580.pear_story.120" variable="s120p4" concept="paddleball" />
        <mention id="umr_0580.pear_story.122" variable="s122t" concept="thing" />
        <mention id="umr_0580.pear_story.123" variable="s123t" concept="thing" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="umr_0580.pear_story.126" variable="s126e" concept="eat-01" />
        <mention id="umr_0580.pear_story.135" variable="s135e" concept="eat-01" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="umr_0580.pear_story.127" variable="s127w" concept="walk-01" />
        <mention id="umr_0580.pear_story.135" variable="s135w" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="umr_0580.pear_story.131" variable="s131t2" concept="there" />
        <mention id="umr_0580.pear_story.132" variable="s132p" concept="place" />
      </identchain>
      <identchain relationid="rel-63">
        <mention id="umr_0580.pear_story.137" variable="s137d" concept="disappear-01" />
        <mention id="umr_0580.pear_story.138" variable="s138t" concept="thing" />
      </identchain>
      <identchain relationid="rel-64">
        <mention id="umr_0580.pear_story.139" variable="s139l" concept="language" />
        <mention id="umr_0580.pear_story.140" variable="s140t" concept="thing" />
      </identchain>
      <identchain relationid="rel-65">
        <mention id="umr_0580.pear_story.140" variable="s140u" concept="use-01" />
        <mention id="umr_0580.pear_story.141" variable="s141e" concept="event" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
